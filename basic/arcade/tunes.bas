' The tunes and the sound effects. Notes are numbered as in MIDI: 60 is middle C.

' play: StartSound #
' each frame: RunSweeps
Sweeps:
'    channel        waveform  loud from to   contour     frames repeats climb
DATA DRONE_CHANNEL, TRIANGLE, 5,   62,  69,  THERE_AND_BACK, 32, ENDLESS, 0   ' the five sirens
DATA DRONE_CHANNEL, TRIANGLE, 5,   65,  72,  THERE_AND_BACK, 28, ENDLESS, 0
DATA DRONE_CHANNEL, TRIANGLE, 5,   67,  75,  THERE_AND_BACK, 24, ENDLESS, 0
DATA DRONE_CHANNEL, TRIANGLE, 5,   70,  78,  THERE_AND_BACK, 20, ENDLESS, 0
DATA DRONE_CHANNEL, TRIANGLE, 5,   73,  82,  THERE_AND_BACK, 16, ENDLESS, 0
DATA DRONE_CHANNEL, PULSE,    3,   48,  65,  ONE_WAY,        9,  ENDLESS, 0   ' fright
DATA DRONE_CHANNEL, TRIANGLE, 6,   93,  76,  ONE_WAY,        12, ENDLESS, 0   ' eyes
DATA MUNCH_CHANNEL, TRIANGLE, 14,  71,  50,  ONE_WAY,        6,  1,       0   ' a bite down,
DATA MUNCH_CHANNEL, TRIANGLE, 14,  52,  73,  ONE_WAY,        6,  1,       0   ' and up
DATA EVENT_CHANNEL, TRIANGLE, 10,  79,  84,  ONE_WAY,        3,  1,       0   ' menu
DATA EVENT_CHANNEL, SAWTOOTH, 9,   60,  36,  ONE_WAY,        6,  2,       5   ' energizer
DATA EVENT_CHANNEL, TRIANGLE, 15,  72,  79,  ONE_WAY,        5,  4,       4   ' fruit
DATA EVENT_CHANNEL, PULSE,    7,   45,  69,  ONE_WAY,        10, 3,       9   ' ghost eaten
DATA EVENT_CHANNEL, PULSE,    6,   84,  96,  THERE_AND_BACK, 8,  8,       1   ' extra life
DATA EVENT_CHANNEL, PULSE,    7,   80,  75,  THERE_AND_BACK, 10, 8,       -3  ' death
DATA EVENT_CHANNEL, NOISE,    12,  96,  48,  ONE_WAY,        10, 1,       0   ' pop

SUB PlayTune(which)
  INSTRUMENT LEAD, PULSE, 0, 8, 6, 4
  INSTRUMENT BASS, TRIANGLE, 0, 9, 10, 3
  INSTRUMENT HARMONY, SAWTOOTH, 0, 6, 0, 3
  MUSIC LEAD, "I1 V7"
  MUSIC BASS, "I2 V14"
  MUSIC HARMONY, "I3 V6"

  SELECT CASE which
    CASE OPENING_TUNE                  ' four seconds, to fit the wait before a new game
      MUSIC TEMPO 120
      MUSIC LEAD, "O5 L16 D8 FA R A GF  G8 B>D R D C<B | A8 >CE R E D C+  D R <A R >D8 R8"
      MUSIC BASS, "O3 L8 D<A>D<A G>D<G>D | <A>E<A>E D<A D R"
      MUSIC HARMONY, "O4 L8 [R {DFA}]2 [R {DGB}]2 | R {CEA} R {C+EA} R {DF+A} {DF+A} R"
    CASE CLEARED_TUNE
      MUSIC TEMPO 150
      MUSIC LEAD, "O5 L16 D F+ A >D R <A >D8 F+4"
      MUSIC BASS, "O3 L8 D F+ A <A >D4"
      MUSIC HARMONY, "O4 R2 {DF+A}4"
    CASE SCENE_TUNE                    ' eight seconds
      MUSIC TEMPO 120
      MUSIC LEAD, "O5 L16 D R F R A G+ A8  B- R A R F8 D8 | E R G R B- A B-8  >C+ R <A R G8 E8"
      MUSIC LEAD, "F R A R >D C+ D8  <G R B- R >E D E8 | F E D <A B- A G E  D8 A8 >D8 R8"
      MUSIC BASS, "O3 L8 [D<A>]4 | [E<B->]2 <[A>E<]2 | >[D<A>]2 <[G>D<]2 | A>D<A>C+ D<AD R"
      MUSIC HARMONY, "O4 L8 [R {DFA}]4 | [R {EGB-}]2 [R {C+EA}]2"
      MUSIC HARMONY, "[R {DFA}]2 [R {DGB-}]2 | R {DFA} R {C+EA} R {DFA} {DFA} R"
    CASE GAME_OVER_TUNE
      MUSIC TEMPO 132
      MUSIC LEAD, "O5 L8 A F E C+ D4."
      MUSIC BASS, "O3 L4 D <A D4."
  END SELECT
END SUB
