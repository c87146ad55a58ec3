' The small numbers that show where points were won, and the arrow over a player's ghost.

' The digits 0 to 9, three pixels wide and six high.
SmallDigits:
DATA "### .#. ### ### #.# ### ### ### ### ###"
DATA "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#"
DATA "#.# .#. ..# .## #.# ### ### ..# ### #.#"
DATA "#.# .#. ### ..# ### ..# #.# .#. #.# ###"
DATA "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#"
DATA "### ### ### ### ..# ### ### .#. ### ###"

' Makes a shape that shows a number of up to four digits.
SUB MakePointsShape(shape, points, ink)
  DIM number$ = RIGHT$(Digits$(points), 4), row$
  DIM margin = (SHAPE_SIZE - 4 * LEN(number$)) \ 2
  RESTORE SmallDigits
  FOR y = 5 TO 10
    READ row$
    DIM pixels$ = LEFT$("00000000", margin)
    FOR i = 1 TO LEN(number$)
      DIM start = 4 * VAL(MID$(number$, i, 1))
      FOR x = start + 1 TO start + 4
        pixels$ = pixels$ + HEX$(ink AND MID$(row$, x, 1) = "#")
      NEXT
    NEXT
    SPRITEDATA shape, y, pixels$ + LEFT$("00000000", margin)
  NEXT
END SUB

Tag:
DATA ".....######....."
DATA "......####......"
DATA ".......##......."

SUB MakeTagShape
  RESTORE Tag
  ReadShape TAG_SHAPE, 0, 2, TEXT_INK
END SUB
