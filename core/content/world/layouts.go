package world

// Layout is how a place's arenas are furnished. Its courses are laid in order, and an obstacle that
// would crowd an earlier one, the outer wall or the middle is left out.
type Layout struct {
	// Stretch makes the arena wider and shallower by so many tiles, or if negative narrower and deeper.
	Stretch int32
	// Mirrored makes the right half the image of the left, as in something built.
	Mirrored bool
	Courses  []Course
}

// Course is obstacles of one family, set out in a pattern.
type Course struct {
	Pattern Pattern
	// Shapes are drawn a row to a string: # wall, I pillar, o clutter. A lone o is a lamp.
	Shapes [][]string
	// Upright keeps them from being turned on their sides.
	Upright bool
}

var (
	lamps   = [][]string{{"o"}}
	pillars = [][]string{{"I"}}
	heaps   = [][]string{{"oo"}, {"oo", "o."}, {"ooo"}}

	// A ruined hall: a little of everything.
	keepLayout = &Layout{Courses: []Course{{Pattern: Strewn{Per: 85}, Shapes: [][]string{
		{"I"}, {"I"}, {"I...I"}, {"I...I", ".....", ".....", ".....", "I...I"},
		{"o"}, {"oo"}, {"oo", "o."}, {"ooo"},
		{"####"}, {"######"}, {"#####", "o...."}, {"####", "#...", "#..."}, {"###o"}, {"##", "##"},
	}}}}

	// Long aisles between racks of casks.
	cellarsLayout = &Layout{Stretch: -4, Mirrored: true, Courses: []Course{
		{Pattern: Rows{Across: 7, Down: 9, Filled: 85}, Upright: true, Shapes: [][]string{
			{"I", "o", "o", "o", "I"}, {"o", "o", "o", "o"}, {"#", "#", "#", "o", "o"}, {"I", "o", "o", "I"},
		}},
		{Pattern: Strewn{Per: 300}, Shapes: lamps},
	}}

	// Groves with wide glades between them.
	rotwoodLayout = &Layout{Courses: []Course{
		{Pattern: Strewn{Per: 150}, Shapes: [][]string{
			{".I.", "IoI", ".o."}, {"Io", "oI"}, {"oIo", ".I."}, {"I##", ".#o"}, {".oI", "I##", "o#."},
		}},
		{Pattern: Strewn{Per: 190}, Shapes: lamps},
	}}

	// Rings within rings, as in a web.
	hollowLayout = &Layout{Courses: []Course{
		{Pattern: Rings{First: 8, Step: 6, Apart: 6}, Shapes: [][]string{{"I"}, {"I"}, {"o"}, {"Io"}, {"oo"}, {"##"}}},
	}}

	// Strongrooms, of which only the corners stand.
	frostvaultLayout = &Layout{Mirrored: true, Courses: []Course{
		{Pattern: Rows{Across: 10, Down: 10, Filled: 90}, Shapes: [][]string{
			{"I###", "#...", "#...", "o..."}, {"###", "#o.", "#.."}, {".#.", "#I#", ".#."},
		}},
		{Pattern: Strewn{Per: 260}, Shapes: [][]string{{"o"}, {"o"}, {"I"}}},
	}}

	// Galleries that run from side to side.
	minesLayout = &Layout{Stretch: 4, Courses: []Course{
		{Pattern: Rows{Across: 11, Down: 7, Filled: 90, Staggered: true}, Upright: true, Shapes: [][]string{
			{"I####I"}, {"#####o"}, {"I###oo"}, {"I#####", "..##o."}, {"ooI"},
		}},
		{Pattern: Strewn{Per: 220}, Shapes: lamps},
	}}

	// Great furnaces, with working floor between them.
	forgeLayout = &Layout{Mirrored: true, Courses: []Course{
		{Pattern: Rings{First: 11, Step: 9, Apart: 11}, Shapes: [][]string{{"#I#", "###", "oo."}, {"I##I", "####"}, {"##", "II", "##"}}},
		{Pattern: Strewn{Per: 240}, Shapes: lamps},
		{Pattern: Strewn{Per: 400}, Shapes: heaps},
	}}

	// Machines in staggered ranks.
	foundryLayout = &Layout{Stretch: 2, Courses: []Course{
		{Pattern: Rows{Across: 8, Down: 6, Filled: 90, Staggered: true}, Upright: true, Shapes: [][]string{{"Io"}, {"oIo"}, {"o"}, {"I#I"}, {"o"}}},
	}}

	// Graves in rows, low enough to shoot over, among a few tombs.
	ossuaryLayout = &Layout{Mirrored: true, Courses: []Course{
		{Pattern: Strewn{Per: 700}, Shapes: [][]string{{"I##I"}, {"##", "##"}}},
		{Pattern: Rows{Across: 8, Down: 6, Filled: 90}, Upright: true, Shapes: [][]string{{"ooo"}, {"oo"}, {"ooo"}, {"o"}, {"oIo"}}},
	}}

	// A nave between colonnades.
	cryptLayout = &Layout{Stretch: -6, Mirrored: true, Courses: []Course{
		{Pattern: Rows{Across: 12, Down: 5, Filled: 95}, Upright: true, Shapes: [][]string{{"I"}, {"I"}, {"I"}, {"o"}}},
		{Pattern: Strewn{Per: 330}, Shapes: [][]string{{"oo"}, {"##o"}, {"#", "#", "o"}}},
	}}

	// Broken walls that all run aslant.
	shadowLayout = &Layout{Courses: []Course{
		{Pattern: Strewn{Per: 170}, Shapes: [][]string{{"I#..", ".##.", "..#o"}, {"##.", ".#I"}, {"I..", "##.", ".##", "..I"}}},
		{Pattern: Strewn{Per: 200}, Shapes: [][]string{{"o"}, {"o"}, {"I"}, {"oo"}}},
	}}

	// A pit inside circles of battlements.
	hellsLayout = &Layout{Mirrored: true, Courses: []Course{
		{Pattern: Rings{First: 9, Step: 99, Apart: 7}, Shapes: lamps},
		{Pattern: Rings{First: 15, Step: 7, Apart: 8}, Shapes: [][]string{{"I##I"}, {"oIo"}, {"I#", "#o"}}},
	}}

	// An open temple of columns.
	heavensLayout = &Layout{Mirrored: true, Courses: []Course{
		{Pattern: Rings{First: 8, Step: 99, Apart: 5}, Shapes: pillars},
		{Pattern: Rows{Across: 9, Down: 9, Filled: 100}, Upright: true, Shapes: [][]string{{"o"}, {"oIo"}, {"I##I"}, {"o"}}},
	}}

	// Almost nothing, wheeling about the middle: room for the largest crowds.
	abyssLayout = &Layout{Courses: []Course{
		{Pattern: Spiral{Arms: 3}, Shapes: [][]string{{"I"}, {"o"}, {"Io"}, {"oo"}, {"#I"}, {"o"}}},
	}}
)
