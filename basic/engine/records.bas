' Where records are kept. Those of Turbo are apart from the rest, and a game may set others apart.

CONST SEASON_POINTS = HIGHEST_SCORE + 10

DIM league$                            ' goes before a record's name, and is empty for the usual
DIM seasonBase AS DOUBLE

' A league's records start afresh in each season. Any score of a later one is stored as a higher
' number than all before it, so one name serves for ever.
SUB KeepRecordsApart(name$, season)
  league$ = ""
  IF name$ <> "" THEN league$ = name$ + " "
  seasonBase = season * SEASON_POINTS
END SUB

FUNCTION RecordName$(name$)
  IF options(TURBO).isOn THEN RETURN "turbo " + league$ + name$
  RETURN league$ + name$
END FUNCTION

FUNCTION RecordOf(name$)
  DIM points AS DOUBLE = RECALL(RecordName$(name$)) - seasonBase
  IF seasonBase > 0 AND points >= SEASON_POINTS THEN RETURN 0   ' this game's season is past
  RETURN MAX(0, MIN(INT(points), HIGHEST_SCORE))
END FUNCTION

SUB OfferRecord(name$, points)
  STOREMAX RecordName$(name$), seasonBase + points
END SUB

' The first word of what sets the high score apart.
FUNCTION RecordLabel$
  DIM words$ = UCASE$(RecordName$("high "))
  RETURN LEFT$(words$, INSTR(words$, " ") - 1)
END FUNCTION
