' Writing on the screen. Columns and rows are tiles.

SUB WriteAt(column, row, ink, text$)
  COLOR ink
  LOCATE column, row
  PRINT text$;
END SUB

SUB WriteRight(lastColumn, row, ink, text$)
  WriteAt lastColumn + 1 - LEN(text$), row, ink, text$
END SUB

' On the bitmap, where text of odd length can be centred too.
SUB WriteCentred(row, ink, text$)
  GCOLOR ink
  GTEXT (COLUMNS - LEN(text$)) * TILE_SIZE / 2, row * TILE_SIZE, 0, 1, text$
END SUB

SUB WriteLarge(row, ink, text$)
  GCOLOR ink
  GTEXT (COLUMNS / 2 - LEN(text$)) * TILE_SIZE, row * TILE_SIZE, 0, 2, text$
END SUB

' A | starts a new line.
SUB WriteLines(row, ink, text$)
  DIM start = 1
  FOR i = 1 TO LEN(text$) + 1
    IF MID$(text$ + "|", i, 1) = "|" THEN
      WriteCentred row, ink, MID$(text$, start, i - start)
      row = row + 1.5
      start = i + 1
    END IF
  NEXT
END SUB

' A whole number in full, where STR$ would add a space and turn a million into 1E+06.
FUNCTION Digits$(number)
  DIM text$
  DO
    text$ = CHR$(ASC("0") + number MOD 10) + text$
    number = number \ 10
  LOOP UNTIL number = 0
  RETURN text$
END FUNCTION

FUNCTION Repeated$(text$, count)
  DIM whole$
  FOR i = 1 TO count
    whole$ = whole$ + text$
  NEXT
  RETURN whole$
END FUNCTION
