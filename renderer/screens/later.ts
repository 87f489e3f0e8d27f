// What can wait until the title screen is up. These share a bundle, since each more splits what the launch must fetch.

export { default as Dialogs } from './dialogs/Dialogs';
export { default as History } from './history/HistoryScreen';
export { default as Players } from './players/PlayersScreen';
export { default as Puzzles } from './puzzles/PuzzlesScreen';
export { default as Replay } from './replay/ReplayScreen';
export { default as Review } from './review/ReviewScreen';
export { default as Saves } from './saves/SavesScreen';
export { default as Season } from './season/SeasonScreen';
export { default as Setup } from './setup/SetupScreen';
export { default as Statistics } from './statistics/StatisticsScreen';
export { default as Game } from './Game';
