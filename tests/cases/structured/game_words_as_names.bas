' The words of added commands can be labels, variables and routines.
DIM gameCounts = 3, item
NEWGAME
RESTORE NewGame
READ item
PRINT item; gameCounts; GAMECOUNTS()
Store
DATA 1
NewGame:
DATA 2
SUB Store
  DIM newGame
  newGame = 4
  PRINT newGame
END SUB
