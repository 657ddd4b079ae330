// Package core has no code of its own. Its tests hold the packages below it to their layers.
package core
