// The cards here are model-written.

import { STANDARD_BOARD } from '@property-tycoon/engine';
import { boardWord } from '../../../app/shared/boards/in-language';
import { ENGLISH, speak } from '../../../app/shared/language';
import { describeEffect } from '../../../app/shared/words/phrases';
import { readCatalogue } from '../../../build/languages/catalogues';
import { brief, misread, read } from './cards';

test.each(['en', 'es', 'fr', 'de'])(
  'in %s, each standard card’s story and order read as its effect',
  (language) => {
    speak(language === 'en' ? ENGLISH : readCatalogue(language));
    const cards = Object.values(STANDARD_BOARD.decks).flat();
    const texts = cards.map(
      ({ text, effect }) => `${boardWord(text)} ${describeEffect(effect, STANDARD_BOARD)}.`,
    );
    speak(ENGLISH);
    expect(texts.map((text) => [text, brief(read(text))])).toEqual(
      texts.map((text, at) => [text, brief(cards[at])]),
    );
  },
);

const NAMES = { 6: 'Südbahnhof', 7: 'L’Étoile', 9: 'Paseo de la Ribera', 10: 'Rue de la Gare' };
const board = {
  squares: STANDARD_BOARD.squares.map((square, at) => ({ ...square, name: NAMES[at + 1] ?? square.name })),
  deckNames: { potLuck: 'Gemeinschaft', opportunity: 'Chance' },
};

const CERTAIN = {
  'receive 50': [
    'Ganas el concurso de tortillas. Cobra 50 €',
    'Vendes tu bicicleta. Cobra 50 €',
    '¡Enhorabuena! Recibe 50 euros de la banca',
    'La banca te paga un dividendo de 50 €',
    'Error de la banca a tu favor, cobra 50 €',
    'Por la venta de tus acciones. Cobras 50 €',
    'Tu gagnes la tombola. Reçois 50 €',
    'Vous héritez de 50 €',
    'La banque vous verse un dividende de 50 €',
    'Votre prêt rapporte. Vous devez toucher F 50',
    'Recevez votre revenu annuel : 50 €',
    'Du erbst 50 €',
    'Bank-Irrtum zu deinen Gunsten. Ziehe 50 € ein.',
    'Die Bank zahlt dir eine Dividende von DM 50',
    'Du hast im Preisrätsel gewonnen. Du erhältst 50,- €',
    'Sie erhalten 50 Euro',
    'Ziehe M50 ein',
    'Oma kommt zu Besuch => Du erhaeltst 50 € von der Bank',
  ],
  'receive 1000': [
    'Fête du 8 décembre. Vous gagnez 1 000,00 €',
    'Cobra 1.000 €',
    'Recevez 1 000',
    'Du bekommst 1.000,00 €',
  ],
  'pay 40': [
    'Paga 40 €',
    'PAGA LA FACTURA -40EUR',
    'Du verlierst 40 € im Zoo',
    'Paga al hospital 40 €',
    'Paga 40 € por el dentista',
    'Paga la factura del médico: 40 €',
    'Payez la note du médecin : 40 €.',
    'Payez 40 € de frais de scolarité',
    'Paie 40 € à la banque',
    'Zahle 40 € für den Tierarzt',
    'Arztkosten. Zahle 40 €',
    'Zahle Schulgeld: 40 €',
    'Zahlen Sie 40 € an die Bank',
  ],
  'fine 15': [
    'Multa por exceso de velocidad: 15 €',
    'Paga una multa de 15 €',
    'Amende pour excès de vitesse. Payez 15 €.',
    'Amende pour ivresse : 15 €',
    'Strafe für zu schnelles Fahren: 15 €',
    'Zahle eine Strafe von 15 €',
  ],
  'payEach 30': [
    'Paga 30 € a cada jugador',
    'Tournée générale ! Donne 30 € à chaque joueur => -30',
    'Du wirst Vereinspräsident. Zahle jedem Spieler 30 €',
    'Zahle an jeden Mitspieler 30 €',
  ],
  'collectFromEach 10': [
    'Es tu cumpleaños, recibe 10 € de cada jugador',
    'C’est votre anniversaire : chaque joueur vous donne 10 €.',
    'Chaque joueur doit vous donner 10 €',
    'Es ist dein Geburtstag. Ziehe von jedem Spieler 10 € ein',
    'Ziehe 10 € von jedem Spieler ein',
    'Jeder Spieler schenkt dir 10 €',
  ],
  'repairs 20 80': [
    'Paga 20 € por casa y 80 € por hotel',
    'Réparations : payez 20 € par maison et 80 € par hôtel.',
    'Versez pour chaque maison 20 €. Versez pour chaque hôtel 80 €',
    'Sturmschaden: Zahle 20 € pro Haus und 80 € pro Hotel => -20',
    'Zahle an die Bank für jedes Haus 20 €, für jedes Hotel 80 €',
  ],
  'fineOrDraw 10 opportunity': [
    'Paga una multa de 10 € o coge una carta de Suerte',
    'Payez une amende de 10 € ou bien tirez une carte Chance',
    'Zahle 10 € Strafe oder nimm eine Ereigniskarte',
  ],
  'advance 1': [
    'Colócate en la casilla de Salida',
    'Avanza hasta la Salida y cobra 200 €',
    'Avancez jusqu’à la case Départ.',
    'Placez-vous sur la case départ (recevez 200 €)',
    'Rücke vor bis auf Los',
    'Rücke bis auf LOS vor',
  ],
  'advance 6': [
    'Mache einen Ausflug zum Südbahnhof. Wenn du über Los kommst, ziehe 200 € ein',
    'Rücke vor bis zum Südbahnhof',
  ],
  'advance 7': [
    'Allez à l’Étoile',
    "Rendez-vous à l'Etoile. Si vous passez par la case Départ, recevez 200 €",
  ],
  'advance 9': ['Ve al Paseo de la Ribera. Si pasas por la casilla de Salida, cobra 200 €'],
  'advance 10': ['Rendez-vous Rue de la Gare.', 'Allez rue de la gare'],
  'backTo 6': [
    'Retrocede hasta Südbahnhof',
    'Retournez à Südbahnhof',
    'Gehe zurück zum Südbahnhof',
    'Gehe zum Südbahnhof zurück',
  ],
  'back 3': [
    'Retrocede tres casillas',
    'Recule de trois cases',
    'Gehe 3 Felder zurück',
    'Gehen Sie drei Felder zurueck',
  ],
  'forward 2': ['Avanza 2 casillas', 'Avancez de deux cases', 'Rücke zwei Felder vor'],
  'nearest station': [
    'Avanza hasta la estación más cercana',
    'Allez à la gare la plus proche',
    'Rücke vor bis zum nächsten Bahnhof',
  ],
  'missTurns 1': ['Pierdes un turno', 'Passez votre tour', 'Setze eine Runde aus', 'Einmal aussetzen'],
  'missTurns 2': ['Pierde dos turnos', 'Passe 2 tours', 'Du musst zwei Runden aussetzen'],
  goToJail: [
    'Ve a la cárcel. Ve directamente a la cárcel sin pasar por la casilla de Salida y sin cobrar los 200 €',
    'Allez en prison. Rendez-vous directement à la prison. Ne passez pas par la case Départ, ne touchez pas 200 €',
    'Gehe in das Gefängnis! Begib dich direkt dorthin. Gehe nicht über Los. Ziehe nicht 200 € ein',
  ],
  jailCard: [
    'Quedas libre de la cárcel. Esta carta puede venderse o conservarse hasta que sea utilizada',
    'Vous êtes libéré de prison. Cette carte peut être conservée jusqu’à ce qu’elle soit utilisée ou vendue.',
    'Du kommst aus dem Gefängnis frei. Diese Karte muss behalten werden, bis sie gebraucht oder verkauft wird.',
  ],
};

test.each(Object.entries(CERTAIN))('%s is read in Spanish, French and German', (effect, cards) => {
  expect(misread(effect, cards, board)).toEqual([]);
});

test.each(
  Object.entries({
    'a condition': [
      'Saca un seis y cobra 100 €',
      'Gana a papá al ajedrez, cobra 50 €',
      'Si tienes un hotel, paga 100 €',
      '¿Llevas gafas? Cobra 20 €',
      'Fais un six et reçois 100 €',
      'Bats papa aux échecs : reçois 50 €',
      'Chante une chanson. Reçois 50 €',
      'Imite le coq. Reçois 50 €',
      'Ladra como un perro. Cobra 50 €',
      'Belle wie ein Hund. Du erhältst 50 €',
      'Payez 20 € si vous êtes blond',
      'Würfle eine Sechs und du erhältst 100 €',
      'Wenn du ein Hotel hast, zahle 100 €',
      'Wer am größten ist, zahlt 20 €',
    ],
    'another actor': [
      'Paga 20 € al jugador de tu derecha',
      'Todos pagan 50 €',
      'Donne 20 € à ta sœur',
      'Chaque joueur paie 50 €',
      'Zahle deiner Schwester 20 €',
      'Alle gehen ins Gefängnis',
    ],
    'a multiplier': [
      'Paga 25 € por estación',
      'Paga 5 € por hijo',
      'Payez 25 € pour chaque gare',
      'Zahle 25 € pro Bahnhof',
      'Zahle 25 € für deine Häuser',
    ],
    'a second order': [
      'Paga 30 € y pierde un turno',
      'Cobra 50 €. Vuelve a tirar',
      'Reçois 50 € et rejoue',
      'Reçois 50 €. Rejoue',
      'Zahle 30 €. Würfle noch einmal',
    ],
    'a negation or a limit': [
      'No pagues 50 €',
      'No cobras 50 €',
      'Ne payez pas 50 €',
      'Zahle keine 50 €',
      'Zahle höchstens 50 €',
      'Paie 2,50 €',
    ],
    'a language that the game lacks': [
      'Dai 30 € a ogni giocatore => -30',
      'Betaal 20 per huis => -20',
      'Vai in prigione => 50',
    ],
  }),
)('a card with %s asks', (_, cards) => {
  expect(cards.filter((card) => !read(card, board).fault)).toEqual([]);
});

test.each([
  ['Fête des Lumières du 8 décembre : vous gagnez 1 000 €.', 'receive 1000?'],
  ['Pech gehabt: Zahle 20 € pro Haus und 80 € pro Hotel', 'repairs 20 80?'],
  ['Por tocar el trombón, paga una multa de 20 €', 'fine 20?'],
  ['Aus Lagerverkäufen erhältst du 50 €', 'receive 50?'],
])('%s is proposed as %s', (card, proposal) => {
  expect(brief(read(card, board))).toBe(proposal);
});
