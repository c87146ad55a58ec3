' Three short scenes, played between levels. Each makes a joke of a rule of the game.
' A scene is a function of time: every frame places the actors afresh.

CONST SCENE_FRAMES = 8 * SECOND + 20
CONST STAGE_Y = 19 * TILE_SIZE + CENTRE_Y, STAGE_MIDDLE = 111

SUB StartScene(scene)
  DrawScores
  DrawShelf
  WriteCentred 9, LABEL_INK, "ACT " + Digits$(scene)
  SELECT CASE scene
    CASE 1: WriteCentred 11, PINK, "ONE STEP AHEAD"
    CASE 2: WriteCentred 11, ORANGE, "COLD FEET"
    CASE 3: WriteCentred 11, CYAN, "THE PERFECT TRAP"
  END SELECT
  GCOLOR WALL_INK
  LINE 0, STAGE_Y + 8, RIGHT_EDGE, STAGE_Y + 8
  GCOLOR WALL_GLOW_INK
  LINE 0, STAGE_Y + 9, RIGHT_EDGE, STAGE_Y + 9
  GCOLOR WALL_FILL_INK
  FILL 0, STAGE_Y + 10, RIGHT_EDGE, STAGE_Y + 15
  StartTune SCENE_TUNE
END SUB

SUB RunScene(scene)
  SELECT CASE scene
    CASE 1: PlayOneStepAhead phaseFrames
    CASE 2: PlayColdFeet phaseFrames
    CASE 3: PlayPerfectTrap phaseFrames
  END SELECT
  IF phaseFrames = SCENE_FRAMES THEN StartLevel level + 1
END SUB

' Pinky aims so far ahead that she sails over Pac-Man when he stops. He takes her cherries.
SUB PlayOneStepAhead(t)
  DIM x = Glide(t, 0, 125, LEFT_WING, STAGE_MIDDLE) + Glide(t, 330, 470, 0, 140)
  Walk x, RIGHT, t < 125 OR t > 330
  IF t > 200 AND t < 240 THEN ShowPacman x, STAGE_Y, LEFT, HALF_OPEN

  DIM pinkyX = Glide(t, 45, 235, LEFT_WING, RIGHT_WING)
  ShowGhost PINKY, pinkyX, STAGE_Y - Hop(t, 118, 162, 24), RIGHT, PINKY, t
  IF t > 240 THEN
    ' She is back for another try, and overshoots again.
    pinkyX = Glide(t, 250, 400, RIGHT_WING, LEFT_WING)
    ShowGhost PINKY, pinkyX, STAGE_Y - Hop(t, 305, 345, 24), LEFT, PINKY, t
  END IF

  SPRITE FRUIT_SPRITE, OFF
  IF x < 180 THEN ShowSprite FRUIT_SPRITE, FRUIT_SHAPE + CHERRIES, 184, STAGE_Y
  Say t, 170, 235, x, WHITE, "?"
END SUB

' Clyde creeps up on a sleeping Pac-Man, twice loses his nerve, and the third time wakes him.
SUB PlayColdFeet(t)
  CONST BED_X = 60, WAKING = 370
  DIM x = RIGHT_WING, gaze = LEFT
  x = x - Glide(t, 0, 100, 0, 116) + Glide(t, 120, 150, 0, 80)
  x = x - Glide(t, 170, 240, 0, 100) + Glide(t, 255, 280, 0, 70)
  x = x - Glide(t, 290, 365, 0, 95) + Glide(t, 400, 450, 0, 170)
  IF (t > 110 AND t < 160) OR (t > 248 AND t < 285) THEN gaze = RIGHT

  IF t < WAKING THEN
    ShowGhost CLYDE, x, STAGE_Y, gaze, CLYDE, t
    ShowPacman BED_X, STAGE_Y, LEFT, (t \ 40) MOD 2
    Say t, 0, WAKING - 1, BED_X, GREY, LEFT$("zzz", (t \ 20) MOD 4)
  ELSE
    ShowGhost CLYDE, x, STAGE_Y - Hop(t, WAKING, 400, 22), RIGHT, BLUE_COAT, t
    ShowPacman BED_X, STAGE_Y, RIGHT, WIDE_OPEN
    IF t > 420 THEN Walk Glide(t, 420, 495, BED_X, RIGHT_WING), RIGHT, TRUE
    Say t, WAKING, 415, BED_X, YELLOW, "BOO"
  END IF
END SUB

' Blinky and Inky close in from both sides. Pac-Man jumps, and they catch each other.
SUB PlayPerfectTrap(t)
  CONST CRASH = 230
  DIM gap = Glide(t, 90, 170, 128, 48) - Glide(t, 205, CRASH, 0, 42)
  gap = gap + Glide(t, CRASH, CRASH + 20, 0, 20)
  DIM x = Glide(t, 0, 110, LEFT_WING, STAGE_MIDDLE) + Glide(t, 330, 460, 0, 130), heading = RIGHT
  IF t > 130 AND t < 200 AND (t \ 18) MOD 2 = 1 THEN heading = LEFT
  Walk x, heading, t < 110 OR t > 330
  IF t > 205 AND t < 275 THEN ShowPacman x, STAGE_Y - Hop(t, 205, 275, 44), UP, WIDE_OPEN

  IF t < CRASH THEN
    ShowGhost BLINKY, STAGE_MIDDLE - gap, STAGE_Y, RIGHT, BLINKY, t
    ShowGhost INKY, STAGE_MIDDLE + gap, STAGE_Y, LEFT, INKY, t
  ELSE
    ' Only their eyes are left, rolling, and then they go home.
    DIM y = STAGE_Y - Glide(t, 310, 430, 0, 170)
    ShowEyes BLINKY, STAGE_MIDDLE - gap, y, (t \ 6) MOD 4
    ShowEyes INKY, STAGE_MIDDLE + gap, y, 3 - (t \ 6) MOD 4
  END IF
  IF t = CRASH THEN
    StartSound POP_SOUND
    ShowSprite FRUIT_SPRITE, FOLD_SHAPE + FOLD_SHAPES - 1, STAGE_MIDDLE, STAGE_Y
  END IF
  IF t = CRASH + 15 THEN SPRITE FRUIT_SPRITE, OFF
END SUB

SUB Walk(x, heading, isMoving)
  IF isMoving THEN
    ShowPacman x, STAGE_Y, heading, MouthAt(phaseFrames)
  ELSE
    ShowPacman x, STAGE_Y, heading, HALF_OPEN
  END IF
END SUB

' Shows up to three letters over an actor's head between two moments.
SUB Say(t, start, finish, x, ink, words$)
  IF t < start OR t > finish THEN EXIT SUB
  IF t = finish THEN words$ = ""
  WriteAt x \ TILE_SIZE, STAGE_Y \ TILE_SIZE - 2, ink, LEFT$(words$ + "   ", 3)
END SUB
