// Package platform is what a host provides.
package platform
