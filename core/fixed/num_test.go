package fixed

import (
	"math"
	"testing"
)

func TestArithmeticRoundsAndSaturates(t *testing.T) {
	for name, c := range map[string]struct{ got, want Num }{
		"a whole number":              {Int(-7), -7_000_000},
		"too large a whole number":    {Int(math.MaxInt64), 9_223_372_036_854_000_000},
		"too small a whole number":    {Int(math.MinInt64), -9_223_372_036_854_000_000},
		"a figure is rounded":         {Of(0.33), 330_000},
		"a figure below a millionth":  {Of(-0.0000006), -1},
		"a sum":                       {Add(Num(2), -5), -3},
		"too large a sum":             {Add(MaxNum, 1), math.MaxInt64},
		"too small a sum":             {Add(-MaxNum, -MaxNum), -math.MaxInt64},
		"a product":                   {Of(1.5).Mul(Of(-2.5)), -3_750_000},
		"two negatives":               {Int(-3).Mul(Int(-3)), 9_000_000},
		"too large a product":         {Int(1e12).Mul(Int(1e12)), math.MaxInt64},
		"too small a product":         {Int(-1e12).Mul(Int(1e12)), -math.MaxInt64},
		"a product just out of range": {MaxNum.MulDiv(3, 2), math.MaxInt64},
		"no overflow in between":      {MaxNum.MulDiv(MaxNum, MaxNum), math.MaxInt64},
		"a third":                     {One.MulDiv(1, 3), 333_333},
		"a negative third":            {(-One).MulDiv(2, 3), -666_666},
		"a third, up":                 {One.MulDivUp(1, 3), 333_334},
		"a half, up":                  {One.MulDivUp(1, 2), 500_000},
		"too large, up":               {MaxNum.MulDivUp(7, 5), math.MaxInt64},
		"a percentage":                {Int(10).Percent(Int(10)), 1_000_000},
		"a hundred percent":           {MaxNum.Percent(Int(100)), math.MaxInt64},
		"ticks as seconds":            {Ticks(90).Seconds(), 1_500_000},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", name, c.got, c.want)
		}
	}
}

func TestAnInfiniteFigureKeepsItsSign(t *testing.T) {
	if high, low := Of(math.Inf(1)), Of(math.Inf(-1)); high < 9e18 || low > -9e18 {
		t.Errorf("got %d and %d", high, low)
	}
}

func TestWholeDropsTheFraction(t *testing.T) {
	if up, down := Of(1.999999).Whole(), Of(-1.5).Whole(); up != 1 || down != -1 {
		t.Errorf("got %d and %d, want 1 and -1", up, down)
	}
}

func TestTextHasAtMostTwoDecimals(t *testing.T) {
	for want, n := range map[string]Num{"5": 5_000_000, "0.33": 330_000, "2.5": 2_500_000, "-0.67": -666_666, "0": -1} {
		if got := n.String(); got != want {
			t.Errorf("%d reads %q, want %q", n, got, want)
		}
	}
}

func TestPercentIsMulDivByAHundredAtEverySize(t *testing.T) {
	r := Stream(1, "percent")
	for range 100_000 {
		a, p := Num(r.Uint64())>>Below(&r, 64), Num(r.Uint64())>>Below(&r, 64)
		if got, want := a.Percent(p), a.MulDiv(p, 100*One); got != want {
			t.Fatalf("%d%% of %d is %d, want %d", p, a, got, want)
		}
	}
}
