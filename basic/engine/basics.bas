' What every other file takes for granted. A game includes this first.

CONST TRUE = -1, FALSE = 0
CONST SECOND = 60                      ' frames
