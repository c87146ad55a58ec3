' Which mazes a game has. A series has a name, and a maze is designed from that and its level.
' An ordinary series is named by a random number. The day's series is named by the date, and so
' is the same for everybody.

DIM wantsDaily
DIM series$, isDaily
DIM dealtAt                            ' what playFrames was then
DIM designed$                          ' the name of the maze that is in mazeRow$

' @value maze: designed$

' As 2027-01-31, or empty if the host does not say.
FUNCTION Today$
  RETURN RECALL$("today")
END FUNCTION

FUNCTION IsSeriesStale
  IF wantsDaily AND Today$ <> "" THEN RETURN series$ <> Today$
  RETURN isDaily OR playFrames <> dealtAt
END FUNCTION

SUB DealSeries
  isDaily = wantsDaily AND Today$ <> ""
  dealtAt = playFrames
  IF isDaily THEN
    series$ = Today$
    KeepRecordsApart "today", DayNumber(series$)
  ELSE
    series$ = Digits$(INT(RND(1) * 1E7))
    KeepRecordsApart "", 0
  END IF
END SUB

' It grows from one day to the next, though not always by one.
FUNCTION DayNumber(date$)
  RETURN (VAL(LEFT$(date$, 4)) * 12 + VAL(MID$(date$, 6, 2))) * 31 + VAL(MID$(date$, 9, 2))
END FUNCTION

SUB FetchMaze
  DIM name$ = series$ + "/" + Digits$(level)
  IF name$ = designed$ THEN EXIT SUB
  DesignMaze name$
  designed$ = name$
  ChooseColours series$, level
END SUB

' There are none to check until they are played.
SUB CheckMazes
END SUB
