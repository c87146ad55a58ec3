TYPE Point
  x, y
END TYPE
DIM n = 10, text$ = "a", calls
DIM primes() = {2, 3, 5}, part(1 TO 4) = {9}, names$(1) = {"Ann", "Bo"}
DIM grid(1, 2) = {
  {1, 2, 3},  ' a list may run over several lines
  {4, 5},
}
DIM flat(1, 1) = {1, 2, 3, 4}, corners(1) AS Point = {{1, 2}, {n, n + 1}}

n += 2: n -= 1 + 1: n *= 3: n /= 4: PRINT n;
n \= 2: n ^= 2: n MOD= 5: n OR= 3: n <<= 1: text$ += "b": PRINT n; text$
primes(Counted()) += 10: PRINT primes(1); calls; UBOUND(primes); part(1); part(4); names$(1)
PRINT grid(0, 2); grid(1, 1); grid(1, 2); flat(1, 0); corners(1).y

FOR i = 1 TO 3
  DIM fresh(1) = {i}
  fresh(1) += 1
  n = 0
  DO
    n += 1
    IF n = 1 THEN CONTINUE
    IF i = 2 THEN CONTINUE FOR
    PRINT fresh(0); fresh(1);
  LOOP UNTIL n >= 2
  IF i = 3 THEN
    PRINT "."
  ENDIF
NEXT
n = 0
WHILE n < 4
  n += 1
  IF n MOD 2 THEN CONTINUE WHILE
  PRINT n;
WEND
PRINT

PRINT INSTR("banana", "an"); INSTR(3, "banana", "an"); INSTR("banana", "x"); INSTR(9, "banana", "a")
PRINT ATAN2(1, 1) * 4; ATAN2(1, -1); ATAN2(-1, -1); ATAN2(-2, 0); ATAN2(0, -1); ATAN2(0, 0)
PRINT FMOD(7.5, 2); FMOD(-7.5, 2); FIX(-2.7)
GCOLOR 5: FILL -4, -4, 1, 1: LINE -10, 9, 10, 9: PLOT -.5, 5: GTEXT -3, 40, 0, 1, ""
PRINT POINT(0, 0); POINT(1, 1); POINT(2, 1); POINT(0, 9); POINT(0, 5); POINT(-1, 0)
STORE "name", "Ann": STORE "name", 7: PRINT RECALL$("name"); RECALL("name"); LEN(RECALL$("other"))
INPUT n, text$: PRINT n; LEN(text$)

FUNCTION Counted()
  calls += 1
  RETURN calls
END FUNCTION
