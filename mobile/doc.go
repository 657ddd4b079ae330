// Package mobile is the game as the Android and iOS shells see it. A shell only relays: it reports
// what the system says through the functions here, and does what the [Host] asks.
//
// Every function may be called from any thread, and before [Start]. [Start], [SetStage] and
// [MergeSaves] work at once. The others queue an event and return; the game takes events in order
// at its next tick, so none is lost while it is suspended. Byte slices are copied, and nil is empty.
// No function panics.
//
// Only what gobind can bind is exported: constants are int32 or string.
package mobile
