// Package assets embeds what the game ships: the baked atlas and the sound recipes.
// The SVG sources beside them are read only by the bake command.
package assets
