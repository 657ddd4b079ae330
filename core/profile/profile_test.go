package profile

import (
	"testing"

	"cindercrown/core/run"
)

func TestARunIsRecordedOnce(t *testing.T) {
	var p Profile
	s := &run.State{Setup: run.Plain(9, "class/wanderer"), Round: 12, Level: 7, Crowns: 3, Kills: 400, Tick: 5000, KilledBy: "enemy/grunt"}
	p.Finish(1, s, 50)
	p.Finish(1, s, 50)
	p.Finish(2, s, 0)
	want := Record{ID: 1, Time: 51, Seed: 9, Class: "class/wanderer", Floor: 4, Wave: 10, Level: 7, Crowns: 3, Kills: 400, Ticks: 5000, KilledBy: "enemy/grunt", Tier: 1, Rank: 1}
	if p.RunsPlayed() != 2 || p.Runs[0] != want {
		t.Errorf("got %+v, want two runs like %+v", p.Runs, want)
	}
}

func TestTheBestRunGotFurthestAndThenHasMostCrowns(t *testing.T) {
	var p Profile
	if _, ok := p.Best(); ok {
		t.Error("an empty profile has a best run")
	}
	p.Add(Record{ID: 1, Wave: 3}, Record{ID: 2, Wave: 3, Crowns: 1}, Record{ID: 3, Wave: 2, Crowns: 5}, Record{ID: 4, Time: 1, Wave: 3, Crowns: 1})
	if best, _ := p.Best(); best.ID != 2 {
		t.Errorf("the best is run %d, want 2", best.ID)
	}
}
