' The tunes and the sound effects. The tunes are in E Dorian, and in threes: they turn corners.

' play: StartSound #
' each frame: RunSweeps
Sweeps:
'    channel        waveform  loud from to   contour     frames repeats climb
DATA DRONE_CHANNEL, TRIANGLE, 5,   59,  64,  THERE_AND_BACK, 42, ENDLESS, 0   ' the five sirens
DATA DRONE_CHANNEL, TRIANGLE, 5,   62,  67,  THERE_AND_BACK, 36, ENDLESS, 0
DATA DRONE_CHANNEL, TRIANGLE, 5,   64,  71,  THERE_AND_BACK, 30, ENDLESS, 0
DATA DRONE_CHANNEL, TRIANGLE, 5,   67,  74,  THERE_AND_BACK, 24, ENDLESS, 0
DATA DRONE_CHANNEL, TRIANGLE, 5,   71,  79,  THERE_AND_BACK, 18, ENDLESS, 0
DATA DRONE_CHANNEL, PULSE,    3,   64,  47,  ONE_WAY,        12, ENDLESS, 0   ' fright
DATA DRONE_CHANNEL, TRIANGLE, 6,   79,  95,  THERE_AND_BACK, 10, ENDLESS, 0   ' eyes
DATA MUNCH_CHANNEL, TRIANGLE, 13,  76,  59,  ONE_WAY,        4,  1,       0   ' a bite down,
DATA MUNCH_CHANNEL, TRIANGLE, 13,  57,  71,  ONE_WAY,        4,  1,       0   ' and up
DATA EVENT_CHANNEL, TRIANGLE, 10,  76,  83,  ONE_WAY,        3,  1,       0   ' menu
DATA EVENT_CHANNEL, SAWTOOTH, 9,   40,  64,  ONE_WAY,        5,  3,       -2  ' energizer
DATA EVENT_CHANNEL, TRIANGLE, 15,  71,  83,  THERE_AND_BACK, 6,  3,       5   ' fruit
DATA EVENT_CHANNEL, PULSE,    7,   52,  71,  ONE_WAY,        7,  4,       7   ' ghost eaten
DATA EVENT_CHANNEL, PULSE,    6,   83,  88,  ONE_WAY,        10, 6,       2   ' extra life
DATA EVENT_CHANNEL, PULSE,    7,   76,  83,  THERE_AND_BACK, 8,  10,      -3  ' death
DATA EVENT_CHANNEL, NOISE,    12,  88,  40,  ONE_WAY,        12, 1,       0   ' pop

SUB PlayTune(which)
  INSTRUMENT LEAD, PULSE, 0, 9, 4, 6
  INSTRUMENT BASS, TRIANGLE, 0, 9, 10, 4
  INSTRUMENT HARMONY, SAWTOOTH, 1, 8, 2, 5
  MUSIC LEAD, "I1 V7"
  MUSIC BASS, "I2 V14"
  MUSIC HARMONY, "I3 V5"
  MUSIC TEMPO 180                      ' a bar of six quavers lasts a second

  SELECT CASE which
    CASE OPENING_TUNE                  ' four seconds, to fit the wait before a new game
      MUSIC LEAD, "O5 L8 E G B A F+ D | E G B >C+ <A F+ | G B >D E D <B | A F+ D E4."
      MUSIC BASS, "O3 E. D. | E. <A. | >G. E. | <B. >E."
      MUSIC HARMONY, "O4 {EGB}. {DF+A}. | {EGB}. {C+EA}. | {DGB}. {EGB}. | {DF+B}. {EG+B}."
    CASE CLEARED_TUNE
      MUSIC LEAD, "O5 L8 E A >C+ <F+ B >D+ E4."
      MUSIC BASS, "O2 A. B. >E."
      MUSIC HARMONY, "O4 {C+EA}. {D+F+B}. {EG+B}."
    CASE SCENE_TUNE                    ' eight seconds
      MUSIC LEAD, "O5 L8 E R G B R G | A R F+ D4. | E R G B >C+ D | C+ <A F+ A4."
      MUSIC LEAD, "B R >D E R D | <A R >C+ D4. | <B G E F+ A F+ | E <B >D E4."
      MUSIC BASS, "O3 E. <B. | >D. <A. | >E. G. | A. <A. | >G. E. | F+. D. | E. <B. | >E. <E."
      MUSIC HARMONY, "O4 L8 [R {EGB} R]2 [R {DF+A} R]2 [R {EGB} R]2 [R {C+EA} R]2"
      MUSIC HARMONY, "[R {DGB} R]2 [R {DF+A} R]2 R {EGB} R R {DF+B} R R {EGB} R {EGB}4."
    CASE GAME_OVER_TUNE
      MUSIC LEAD, "O5 L8 B A G F+ D <B >E2"
      MUSIC BASS, "O3 G. <B. E2"
  END SELECT
END SUB
