// Package e2e tests the game as it is drawn. Its tests need a display and the build tag "display";
// with SHOTS set to a folder, they leave their pictures there.
package e2e
