' My game: a game loop to fill in
' Change something, and press Apply. After a change to SetUp, press Restart.

CONST PAD_UP = 1, PAD_LEFT = 2, PAD_DOWN = 4, PAD_RIGHT = 8, PAD_A = 16, PAD_START = 64

DIM buttons, buttonsBefore
DIM x = 152, y = 92

SetUp
DO
  buttonsBefore = buttons: buttons = PAD(0)
  Update
  Draw
  VSYNC   ' waits for the next frame, of which there are 60 a second
LOOP

SUB SetUp
  MODE 2: COLOR 1, 6, 0: CLS
  LOCATE 2, 1: PRINT "The arrows move the square."
END SUB

SUB Update
  x += 2 * (Held(PAD_RIGHT) - Held(PAD_LEFT))
  y += 2 * (Held(PAD_DOWN) - Held(PAD_UP))
  x = Clamp(x, 0, 304): y = Clamp(y, 0, 184)
  IF Pressed(PAD_A) THEN SOUND 72, 6
END SUB

SUB Draw
  GCLS: GCOLOR 7: FILL x, y, x + 15, y + 15
END SUB

' 1 while any of those buttons is down, and otherwise 0.
FUNCTION Held(wanted)
  RETURN SGN(buttons AND wanted)
END FUNCTION

' The same, but only in the frame in which it goes down.
FUNCTION Pressed(wanted)
  RETURN SGN(buttons AND wanted AND NOT buttonsBefore)
END FUNCTION

FUNCTION Clamp(value, low, high)
  RETURN MAX(low, MIN(value, high))
END FUNCTION
