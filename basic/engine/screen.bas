' The screen as a whole. The maze and its dots stay on the bitmap; all that moves is a sprite.

DIM isBoardStale                       ' a new level has not been drawn yet
DIM isBoardBlank                       ' it has been rubbed out at the level's end

SUB SetUpScreen
  SCREEN 2
  MODE 2
  FOR n = 0 TO LAST_SPRITE
    SPRITE n, PRIORITY, 1              ' behind the text, so that a menu can cover them
  NEXT
END SUB

SUB ClearScreen
  ClearText
  GCLS
  FOR n = 0 TO LAST_SPRITE
    SPRITE n, OFF
  NEXT
  FOR who = BLINKY TO SIXTH
    HideGhost who
  NEXT
  LightWalls 0
  isBoardBlank = FALSE
END SUB

SUB ClearText
  COLOR TEXT_INK, 0, 0
  CLS
  ForgetStatus
END SUB

' The title, the menus and the intermissions draw themselves.
SUB DrawFrame
  IF phase = AT_TITLE OR menu <> NO_MENU OR phase = INTERMISSION THEN EXIT SUB
  IF isBoardStale THEN DrawBoard
  IF phase = CLEARED THEN CelebrateLevel
  DrawScores
  DrawShelf
  DrawSign
  BlinkEnergizers
  DrawActors
END SUB
