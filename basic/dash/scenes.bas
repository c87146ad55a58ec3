' The two stairways to a new depth, and the ending.
' A scene is a function of time: every frame places the actors afresh.

ENUM SceneName
  CATACOMBS_SCENE = 1, ABYSS_SCENE, ENDING_SCENE
END ENUM

CONST STAIRS_FRAMES = 5 * SECOND + 20, ENDING_FRAMES = 24 * SECOND
CONST WALL_TOP = 13 * TILE_SIZE, WALL_TILES = 10, GROUND = WALL_TOP + WALL_TILES * TILE_SIZE
CONST STAIRS_X = 64, TREAD = 16, RISER = 8, STAIRS = 6
CONST ANKLE = 7                        ' pixels from an actor's centre to the ground
CONST THRONE_X = 111, CROWNING = 4 * SECOND

SUB StartScene(scene)
  DrawScores
  DrawShelf
  DrawBackWall WALL_TOP, WALL_TILES
  SELECT CASE scene
    CASE CATACOMBS_SCENE: SetStairs "CATACOMBS", "The monsters rest less,|and hunt for longer."
    CASE ABYSS_SCENE: SetStairs "THE ABYSS", "Here they hardly rest.|Six floors to the crown."
    CASE ENDING_SCENE: SetVault
  END SELECT
END SUB

SUB RunScene(scene)
  IF scene = ENDING_SCENE THEN PlayEnding phaseFrames ELSE PlayStairs phaseFrames
END SUB

SUB SetStairs(name$, warning$)
  WriteLarge 8, GOLD, name$
  WriteLines 26, TEXT_INK, warning$
  FOR x = 0 TO STAIRS_X + (STAIRS - 1) * TREAD - 1 STEP TREAD
    DIM y = StairTop(x)
    Patch BLACK, x, y, TREAD, GROUND - y
    DrawLedge x, y, TREAD
  NEXT
  HangTorch 96, WALL_TOP + 16
  HangTorch 184, WALL_TOP + 48
  StartTune SCENE_TUNE
END SUB

FUNCTION StairTop(x)
  DIM descended = MAX(0, MIN(STAIRS, INT((x - STAIRS_X) / TREAD) + 1))
  RETURN GROUND - (STAIRS - descended) * RISER
END FUNCTION

SUB PlayStairs(t)
  DIM x = LEFT_WING + t * 1.2
  ShowPacman x, StairTop(x - 4) - ANKLE, RIGHT, MouthAt(t)
  FOR who = BLINKY TO lastGhost
    DIM behind = x - 44 - 20 * PlaceInCast(who)
    IF isCast(who) THEN ShowGhost who, behind, StairTop(behind - 4) - ANKLE, RIGHT, who, t
  NEXT
  IF t = STAIRS_FRAMES THEN StartLevel level + 1
END SUB

SUB SetVault
  FOR x = 24 TO 192 STEP 56
    HangTorch x, WALL_TOP + 24
  NEXT
  DrawHoard 0
  DrawHoard 176
  StartTune ENDING_TUNE
END SUB

' A heap of coins, six tiles wide, with a chest on top.
SUB DrawHoard(x)
  FOR layer = 0 TO 5
    FOR coin = 4 * layer TO 42 - 4 * layer STEP 4
      DrawFood DOT, x + coin - 1, GROUND - 6 - 3 * layer
    NEXT
  NEXT
  Stamp FRUIT_SHAPE + CHEST, x + 16, GROUND - 28
END SUB

' The crown comes down on his head, the monsters come to cheer, and it rains gold.
SUB PlayEnding(t)
  DIM x = Glide(t, 0, 130, LEFT_WING, THRONE_X), y = GROUND - ANKLE
  IF t > CROWNING THEN y = y - Hop(t MOD SECOND, 0, 20, 6)
  IF t < 130 THEN ShowPacman x, y, RIGHT, MouthAt(t) ELSE ShowPacman x, y, DOWN, HALF_OPEN
  DIM crownY = y - Glide(t, 130, CROWNING, 50, 9)
  ShowSprite FIRST_FREE_SPRITE, FRUIT_SHAPE + CROWN, THRONE_X, crownY

  IF t = CROWNING THEN Proclaim
  IF t = CROWNING OR (t > CROWNING AND haveKeysChanged) THEN
    WritePrompt 31, LABEL_INK, StartOrTap$ + " GOES ON"
  END IF
  IF t > CROWNING THEN
    Cheer t - CROWNING
    IF t = ENDING_FRAMES OR (pressed AND (BUTTON_START OR BUTTON_A)) THEN MUSIC STOP: Retire
  END IF
END SUB

SUB Proclaim
  WriteLarge 6.5, GOLD, "VICTORY"
  WriteCentred 10, TEXT_INK, "The dungeon is yours."
  WriteAt 5, 26, LABEL_INK, "FINAL SCORE"
  WriteRight 22, 26, GOLD, Digits$(score)
  IF isPractice THEN
    WriteCentred 28, ON_INK, "Now try it for real!"
  ELSEIF IsRecord THEN
    WriteCentred 28, ON_INK, "A new high score!"
  END IF
END SUB

SUB Cheer(t)
  FOR who = BLINKY TO lastGhost
    IF NOT isCast(who) THEN CONTINUE FOR
    DIM side = 2 * (who MOD 2) - 1, gaze = RIGHT
    IF side > 0 THEN gaze = LEFT
    DIM x = THRONE_X + side * (Glide(t, 0, 120, 130, 26) + 22 * (who \ 2))
    ShowGhost who, x, GROUND - ANKLE - Hop((t + 15 * who) MOD SECOND, 0, 24, 10), gaze, who, t
  NEXT
  FOR n = GHOST_SPRITE TO LAST_SPRITE
    IF n >= BodySprite(lastGhost) AND n <= FIRST_FREE_SPRITE THEN CONTINUE FOR   ' in use
    CONST DROP = GROUND - WALL_TOP - 12
    DIM fallen = t + 29 * n
    DIM across = (n * 83 + 59 * (fallen \ DROP)) MOD 208
    ShowSprite n, COIN_SHAPE, 8 + across, WALL_TOP + 8 + fallen MOD DROP
  NEXT
END SUB
