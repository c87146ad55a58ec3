' INTEGER and LONG round when they are stored, and are exact in everything else.
CONST BIG = 123456789, FLAG = 1 << 30, TOP = 2 ^ 31 - 1
ENUM
  FIRST = 20000001, SECOND
END ENUM
TYPE Score
  name$, points AS LONG, ratio, bonus(1 TO 2) AS INTEGER
END TYPE
DIM n AS LONG, m AS INTEGER, plain, table(2) AS Score, row(2) AS LONG

FOR x = -2.5 TO 3.5: m = x: PRINT m;: NEXT: PRINT
n = BIG: PRINT n; n + 1; n = BIG; n = BIG + 1; n > 123456788
n = FLAG: m = TOP: PRINT n; m; m - n; m AND 255; NOT m; n OR 1; m >> 30; n << 1
n = SECOND: PRINT n; HEX$(n); " "; HEX$(-n); " "; BIN$(m >> 28)
n = VAL("987654321"): PRINT n; ABS(-n); INT(n / 10); MAX(n, n + 1); SGN(n - 987654320); n / 100
n = 83886079: PRINT INT(n / 10); FIX(-n / 10); n \ 10; -n MOD 10

n = 1
FOR i = 1 TO 1000: n = (n * 16807) MOD 2147483647: NEXT
PRINT n
n = 2463534242 AND $FFFFFFFF
FOR i = 1 TO 3: n XOR= n << 13: n XOR= n >> 17: n XOR= n << 5: NEXT
PRINT n

' Plain numbers among them keep whole results exact, and their fractions as they were.
plain = 12345: n = plain * plain: PRINT n
plain = .07: n = INT(plain * 10 * 10): PRINT n; n * plain; plain = .07 AND n = 7

table(1).points = BIG: table(1).bonus(2) = 1.5: table(1).ratio = .5
table(2) = table(1)
FOR i = 2 TO 2: INC table(i).points: PRINT table(i).points; table(i).ratio; table(i).bonus(i): NEXT
PRINT Twice(BIG); Total(4); Half(7)

FOR n = 2147483645 TO 2147483647: PRINT n;: NEXT: PRINT
FOR k = n - 1 TO n - 3 STEP -2: PRINT k;: NEXT: PRINT
FOR k = 1 TO 1: PRINT k / 3: NEXT
READ n, row(1), m: PRINT n; row(1); m
INPUT n, row(2): PRINT n; row(2)
SELECT CASE n
  CASE 16777216: PRINT "near"
  CASE 16777217: PRINT "exact"
END SELECT
plain = 2.5: m = 7: SWAP plain, m: PRINT plain; m
DIM fractions(2) = {.5, 1.5, 9}
row = fractions: PRINT row(0); row(1); row(2)
DATA 2000000001, BIG, 3.5

FUNCTION Twice(value AS LONG) AS LONG
  RETURN value * 2
END FUNCTION
FUNCTION Total(depth AS INTEGER) AS LONG
  DIM mine AS LONG = 100000001 * depth
  IF depth > 0 THEN Total = Total(depth - 1) + mine
END FUNCTION
FUNCTION Half(value) AS INTEGER
  Half = value / 2
END FUNCTION
