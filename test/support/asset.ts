// Stands in for a picture or a style sheet, which only the bundler can load.
module.exports = 'asset';
