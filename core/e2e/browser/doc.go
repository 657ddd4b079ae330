// Package browser plays the web build in Chromium. Its test needs the build tag "browser"; with
// SHOTS set to a folder, it leaves its pictures there.
package browser
