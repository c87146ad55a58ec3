' Names count in full, in any case, and may hold keywords.
DIM score, scoreTotal, Score$, for_each
score = 1: SCORETOTAL = 2: score$ = "it's": For_Each = 4
print Score; scoreTotal; score$; for_each ' a comment
REM A line goes on after an underscore.
PRINT &HFF + $10 + _
      %11
