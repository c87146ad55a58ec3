' Tools for titles and scenes.

CONST LEFT_WING = -16, RIGHT_WING = SCREEN_WIDTH + 16   ' where an actor waits unseen
CONST PEN_UP = -1, PEN_DONE = -2

' A value that goes evenly from `first` to `last` between two moments.
FUNCTION Glide(t, start, finish, first, last)
  RETURN Mix(first, last, MAX(0, MIN(1, (t - start) / (finish - start))))
END FUNCTION

' The value that lies a part of the way, 0 to 1, from `first` to `last`.
FUNCTION Mix(first, last, part)
  RETURN first + (last - first) * part
END FUNCTION

' The height of a jump made between two moments.
FUNCTION Hop(t, start, finish, height)
  DIM part = Glide(t, start, finish, 0, 1)
  RETURN 4 * height * part * (1 - part)
END FUNCTION

' Joins the points of the DATA being read, each an x and a y, with the game's own pen: Dab.
SUB DrawStrokes(originX, originY)
  DIM x, y, lastX = PEN_UP, lastY
  DO
    READ x, y
    IF x >= 0 AND lastX >= 0 THEN
      DrawStroke originX + lastX, originY + lastY, originX + x, originY + y
    END IF
    lastX = x: lastY = y
  LOOP UNTIL x = PEN_DONE
END SUB

SUB DrawStroke(x0, y0, x1, y1)
  DIM steps = MAX(ABS(x1 - x0), ABS(y1 - y0))
  FOR i = 0 TO steps
    Dab INT(x0 + (x1 - x0) * i / steps + 0.5), INT(y0 + (y1 - y0) * i / steps + 0.5)
  NEXT
END SUB
