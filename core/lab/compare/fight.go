package compare

import (
	"cindercrown/core/bot"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const (
	// The second wave of floor 4, and its boss.
	waveRound, bossRound = 13, 15
	bossSpan             = 25 * fixed.Second
	// topLevel is so high that no fight earns another.
	topLevel = 10_000
	purse    = 150
)

// The reference has few abilities, so that one more shows. The horde's health is set to suit it: about one in
// ten of those who could spawn fall, so a far stronger hero still has foes to hit.
const commonHealth, bossToughness = 300, 300

// pressure trades the few heavy blows that land on the bot for many light ones, whose sum varies half as much.
var pressure = []stat.Mod{stat.Times(stat.Speed, 130), stat.Times(stat.AttackSpeed, 200), stat.Times(stat.Damage, 35)}

func hardship(r *run.Run) combat.Hardship {
	common := r.Fight.NewBreed(r.Place().Cast[0].Kind, combat.Horde).Base[stat.MaxHP]
	return combat.Hardship{
		Horde:  append([]stat.Mod{stat.Times(stat.MaxHP, 100*commonHealth/float64(common.Whole()))}, pressure...),
		Bosses: []stat.Mod{stat.Times(stat.MaxHP, bossToughness)},
	}
}

// score is how a hero did on one seed.
type score struct {
	crowd, boss float64 // HP removed a second: from the wave, and from the boss himself
	taken       float64 // health bars lost in both fights, less what was healed
}

func (h hero) score(seed uint64) (score, error) {
	wave, err := h.fight(seed, waveRound, run.WaveTime)
	if err != nil {
		return score{}, err
	}
	duel, err := h.fight(seed, bossRound, bossSpan)
	return score{wave.crowd, duel.boss, wave.taken + duel.taken}, err
}

// fight has the bot play a round for a span, or until it is won. A hero who falls is up again at full health.
func (h hero) fight(seed uint64, round int, span fixed.Ticks) (s score, err error) {
	player, err := bot.New("smart")
	if err != nil {
		return s, err
	}
	r, err := h.enter(player, seed, round)
	if err != nil {
		return s, err
	}
	f := r.Fight
	var bossHP int64
	for f.Tick < span && r.Stage == run.Fighting {
		r.Step(player.Input(r))
		if body := f.HeroBody(); !body.Alive() {
			r.Stage, body.Stance, body.HP = run.Fighting, combat.Walking, f.MaxHP(body)
			s.taken++
		}
		var left int64
		if boss := f.Living(r.Director.Boss); boss != nil {
			left = boss.HP
		}
		s.boss, bossHP = s.boss+float64(max(bossHP-left, 0)), left
	}
	for _, tally := range r.DamageBySource() {
		s.crowd += float64(tally.Amount)
	}
	seconds := float64(f.Tick) / float64(fixed.Second)
	s.crowd, s.boss = s.crowd/seconds, s.boss/seconds
	s.taken += 1 - float64(f.HeroBody().HP)/float64(f.MaxHP(f.HeroBody()))
	return s, nil
}

// enter returns a run with the hero at the start of a round.
func (h hero) enter(player *bot.Bot, seed uint64, round int) (*run.Run, error) {
	state := run.State{
		Setup: run.Plain(seed, h.class.ID), Round: round, Stage: run.Fighting,
		Owned: h.owned(), Worn: h.outfit(), Good: poles[h.creed].good, Lawful: poles[h.creed].lawful,
		Level: topLevel, Gold: purse, Picks: 1,
	}
	r, _, err := run.Restart(&run.Snapshot{State: state})
	// The bot sets its auto-cast switches only while an offer is open, so it is shown one, which is then skipped.
	for err == nil && r.Offer != nil {
		choice := player.Choose(r)
		if choice.Verb != run.SwitchAuto {
			choice = run.Choice{Verb: run.Skip}
		}
		err = r.Choose(choice)
	}
	if err != nil {
		return nil, err
	}
	r.Fight.Hardship = hardship(r)
	r.Director.Owed[combat.Heart] = fixed.Int(int64(2 * run.WaveTime)) // a chance heart would drown out what a card heals
	return r, nil
}
