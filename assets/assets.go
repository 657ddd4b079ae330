// Package assets embeds what the game ships: the baked atlas, the sound recipes and the scores.
// The SVG sources beside them are read only by the bake command.
package assets
