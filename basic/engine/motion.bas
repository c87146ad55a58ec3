' Motion as a function of time, for titles, scenes and glows.

CONST LEFT_WING = -16, RIGHT_WING = SCREEN_WIDTH + 16   ' where an actor waits unseen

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
