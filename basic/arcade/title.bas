' The title: it introduces the ghosts one by one, while a chase goes by underneath.

CONST CAST_ROW = 12, CHARACTER_COLUMN = 11
CONST PARADE_GAP = 18
CONST PARADE_POINTS_SHAPE = HATTED_SHAPE + HATTED_SHAPES   ' + ghost

SUB DrawTitle
  DrawLogo 30
  WriteCentred 8.75, WALL_INK, "A R C A D E"
  FOR column = 4 TO COLUMNS - 2
    DrawFood DOT, column * TILE_SIZE, PARADE_Y - CENTRE_Y
  NEXT
  DrawFood ENERGIZER, 3 * TILE_SIZE, PARADE_Y - CENTRE_Y
END SUB

SUB DrawHeading(text$)
  WriteLarge 1.25, PACMAN_INK, text$
END SUB

SUB RunTitle
  IntroduceCast CAST_ROW, CHARACTER_COLUMN
  IF phaseFrames > PARADE_TURN THEN
    ParadeBack phaseFrames - PARADE_TURN
  ELSEIF phaseFrames > PARADE_START THEN
    ParadeOut PARADE_TURN - phaseFrames
  END IF
END SUB

' Leftward along the dots, with the ghosts behind him.
SUB ParadeOut(framesToGo)
  DIM x = 3 * TILE_SIZE + CENTRE_X + framesToGo, eaten AS Point
  SetPoint eaten, x \ TILE_SIZE, PARADE_Y \ TILE_SIZE
  EraseFood eaten
  ShowPacman x, PARADE_Y, LEFT, MouthAt(phaseFrames)
  FOR who = BLINKY TO lastGhost
    DIM lag = (PlaceInCast(who) + 1.5) * PARADE_GAP + framesToGo / 8
    IF isCast(who) THEN ShowGhost who, x + lag, PARADE_Y, LEFT, who, phaseFrames
  NEXT
END SUB

' And back again, gaining on them. Each one that he catches leaves its points behind.
SUB ParadeBack(frames)
  CONST FIRST_X = 3 * TILE_SIZE + CENTRE_X, FLEEING_SPEED = 0.5
  ShowPacman FIRST_X + frames, PARADE_Y, RIGHT, MouthAt(phaseFrames)
  FOR who = BLINKY TO lastGhost
    IF NOT isCast(who) THEN CONTINUE FOR
    DIM order = PlaceInCast(who)
    DIM lead = (order + 1.5) * PARADE_GAP, caughtAt = (lead - 4) / (1 - FLEEING_SPEED)
    IF frames < caughtAt THEN
      ShowGhost who, FIRST_X + lead + frames * FLEEING_SPEED, PARADE_Y, RIGHT, BLUE_COAT, frames
    ELSE
      DIM shape = PARADE_POINTS_SHAPE + who, rise = MIN(frames - caughtAt, 14)
      IF rise = 0 THEN MakePointsShape shape, FIRST_GHOST_POINTS * 2 ^ order, GHOST_POINTS_INK
      ShowPoints who, shape, FIRST_X + caughtAt, PARADE_Y - rise
    END IF
  NEXT
END SUB
