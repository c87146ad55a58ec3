' The tunes, in E minor, and the sound effects. Notes are numbered as in MIDI: 60 is middle C.

CONST MARCH_TUNE = FIRST_FREE_TUNE, ENDING_TUNE = MARCH_TUNE + 1
CONST MARCH_TEMPO = 112, MARCH_QUICKENING = 10   ' more at each of the engine's five sirens

DIM marchTempo                         ' 0 while the march is not playing

' play: StartSound #
' each frame: RunSweeps
Sweeps:
'    channel        waveform  loud from to   contour     frames repeats climb
DATA DRONE_CHANNEL, NOISE,    1,   48,  66,  THERE_AND_BACK, 240, ENDLESS, 0  ' wind, rising
DATA DRONE_CHANNEL, NOISE,    1,   51,  70,  THERE_AND_BACK, 200, ENDLESS, 0
DATA DRONE_CHANNEL, NOISE,    1,   54,  74,  THERE_AND_BACK, 160, ENDLESS, 0
DATA DRONE_CHANNEL, NOISE,    1,   57,  78,  THERE_AND_BACK, 120, ENDLESS, 0
DATA DRONE_CHANNEL, NOISE,    1,   60,  82,  THERE_AND_BACK, 80, ENDLESS, 0
DATA DRONE_CHANNEL, TRIANGLE, 7,   64,  88,  ONE_WAY,        6,  ENDLESS, 0   ' the spell
DATA DRONE_CHANNEL, SAWTOOTH, 4,   52,  64,  THERE_AND_BACK, 10, ENDLESS, 0   ' eyes
DATA MUNCH_CHANNEL, TRIANGLE, 14,  83,  83,  ONE_WAY,        3,  2,       5   ' a coin's chink,
DATA MUNCH_CHANNEL, TRIANGLE, 14,  88,  88,  ONE_WAY,        3,  2,       7   ' and the next
DATA EVENT_CHANNEL, PULSE,    5,   64,  64,  ONE_WAY,        2,  2,       7   ' menu
DATA EVENT_CHANNEL, SAWTOOTH, 9,   52,  59,  ONE_WAY,        4,  5,       7   ' orb
DATA EVENT_CHANNEL, PULSE,    6,   76,  76,  ONE_WAY,        4,  5,       5   ' treasure
DATA EVENT_CHANNEL, NOISE,    13,  100, 60,  ONE_WAY,        9,  3,       -10 ' monster slain
DATA EVENT_CHANNEL, TRIANGLE, 15,  64,  64,  ONE_WAY,        9,  5,       7   ' extra life
DATA EVENT_CHANNEL, SAWTOOTH, 10,  71,  70,  ONE_WAY,        13, 6,       -4  ' the hero falls
DATA EVENT_CHANNEL, NOISE,    12,  64,  30,  ONE_WAY,        18, 1,       0   ' smoke

' The march plays while the monsters hunt, and gives way to the spell and to every pause.
SUB KeepMarching
  DIM drone = sounding(DRONE_CHANNEL), beats = 0
  IF drone >= SIREN_SOUND AND drone < FRIGHT_SOUND THEN
    beats = MARCH_TEMPO + MARCH_QUICKENING * (drone - SIREN_SOUND)
  END IF
  IF beats = marchTempo THEN EXIT SUB
  IF marchTempo = 0 THEN StartTune MARCH_TUNE
  IF beats = 0 THEN MUSIC STOP ELSE MUSIC TEMPO beats
  marchTempo = beats
END SUB

SUB PlayTune(which)
  INSTRUMENT LEAD, SAWTOOTH, 2, 8, 8, 6      ' a horn,
  INSTRUMENT BASS, TRIANGLE, 0, 9, 6, 4      ' a plucked bass
  INSTRUMENT HARMONY, PULSE, 0, 8, 0, 6      ' and a lute
  MUSIC LEAD, "I1 V9"
  MUSIC BASS, "I2 V15"
  MUSIC HARMONY, "I3 V5"

  SELECT CASE which
    CASE OPENING_TUNE                  ' four seconds, to fit the wait before a new game
      MUSIC TEMPO 120
      MUSIC LEAD, "O4 E8. E16 B4 A8 G8 F+8 D8 | E8. G16 B8 >D8 E4. R8"
      MUSIC BASS, "O3 L4 E E D D | C D E4. R8"
      MUSIC HARMONY, "O4 L16 [E G B G]2 [D F+ A F+]2 | C E G E D F+ A F+ {EGB}4. R8"
    CASE MARCH_TUNE
      MUSIC LOOP ON
      MUSIC LEAD, "V5 O4 L8 [R1]2 E4. G B4 A G | F+4. D F+2 | G4. E G4 A B | F+2 D+4 R4"
      MUSIC LEAD, "B4. >D E4 D <B | A4. F+ A2 | G4 A G F+4 D+4 | E2. R4"
      MUSIC BASS, "V10 O3 L8 [E R B E]6 [D R A D]2 [C R G C]2 [<B> R F+ <B>]2"
      MUSIC BASS, "[E R B E]2 [D R A D]2 C R G C <B> R F+ <B> [E R B E]2"
      MUSIC HARMONY, "V3 O4 L8 [R E G B]6 [R D F+ A]2 [R C E G]2 [R D+ F+ B]2"
      MUSIC HARMONY, "[R E G B]2 [R D F+ A]2 R C E G R D+ F+ B [R E G B]2"
    CASE CLEARED_TUNE
      MUSIC TEMPO 140
      MUSIC LEAD, "O4 L12 G G G A A A B2"
      MUSIC BASS, "O3 L4 C D E2"
      MUSIC HARMONY, "O5 L12 C E G D F+ A {EG+B}2"
    CASE SCENE_TUNE                    ' five seconds, going down
      MUSIC TEMPO 144
      MUSIC LEAD, "O5 L4 E <B >D <A | >C <G B F+ | G F+ E2"
      MUSIC BASS, "O3 L2 E D | C <B | >C4 <B4 E"
      MUSIC HARMONY, "O4 L8 B G E G A F+ D F+ | G E C E F+ D+ <B> D+ | E C D+ <B> {EGB}2"
    CASE GAME_OVER_TUNE
      MUSIC TEMPO 126
      MUSIC LEAD, "O4 L8 B4 G F E2"
      MUSIC BASS, "O3 L4 G F E2"
    CASE ENDING_TUNE                   ' the march, in the major: sixteen seconds
      MUSIC TEMPO 120
      MUSIC LEAD, "O4 L8 E4. G+ B4 A G+ | F+4. D+ F+2 | A4. F+ A4 B >C+ | <B2. R4"
      MUSIC LEAD, "B4. >D+ E4 F+ G+ | A4. G+ F+2 | E4 E E F+4 F+ F+ | G+1"
      MUSIC BASS, "O3 L4 [E B]2 [<B> F+]2 [A >E<]2 [<B> F+]2"
      MUSIC BASS, "[E B]2 [A >E<]2 >C C D D E1"
      MUSIC HARMONY, "O4 L16 [E G+ B G+]4 [D+ F+ B F+]4 [C+ E A E]4 [D+ F+ B F+]4"
      MUSIC HARMONY, "[E G+ B G+]4 [C+ F+ A F+]4 [C E G E]2 [D F+ A F+]2 {EG+B}1"
  END SELECT
END SUB
