package content

// olderNames are what some nodes were called before abilities grew on trees. The codex finds them by these too.
var olderNames = map[string][]string{
	"ability/bash":                            {"Shield Bash"},
	"ability/bash/earthquake-slam":            {"Earthquake"},
	"ability/charge":                          {"Dash Strike"},
	"ability/decoy/exploding-decoy":           {"Explosive Decoy"},
	"ability/evasive-shot":                    {"Quick Roll"},
	"ability/explosion":                       {"Throwing Bomb"},
	"ability/fireball/meteor":                 {"Meteor Strike"},
	"ability/heal":                            {"Healing Light"},
	"ability/power-shot/explosive-shot":       {"Explosive Arrow"},
	"ability/rain-of-arrows/arrow-apocalypse": {"Arrow Storm"},
	"ability/slam":                            {"Ground Slam"},
	"ability/slam/leaping-slam":               {"Savage Leap"},
	"ability/smoke-arrow/invisibility-smoke":  {"Smoke Bomb"},
	"ability/spin":                            {"Spinning Attack"},
	"ability/summon/army-of-dead":             {"Army of the Dead"},
	"ability/summon/golem":                    {"Summon Golem"},
	"ability/teleport":                        {"Shadowstep"},
	"ability/time-manipulation/slow-field":    {"Time Slow"},
	"ability/trap/explosive-trap":             {"Pressure Mine"},
	"ability/turret":                          {"Sentry Turret"},
}
