10 REM Safe cracker: a text game of four digits and ten tries
20 COLOR 7,6,6:CLS:PRINT
30 PRINT "  ";:REVERSE:PRINT "  S A F E   C R A C K E R  ":REVERSEOFF:PRINT
40 COLOR 15:PRINT "  The code is four different digits from 1 to 6. Listen to the lock:"
50 COLOR 13:PRINT "    CLUNK";:COLOR 15:PRINT " is a right digit in the right place,"
60 COLOR 7:PRINT "    click";:COLOR 15:PRINT " is a right digit in the wrong place.":PRINT
70 REM Shuffle the six digits, and keep the first four.
80 FOR I=1 TO 6:D(I)=I:NEXT I
90 FOR I=6 TO 2 STEP -1:J=1+INT(RND(1)*I):SWAP D(I),D(J):NEXT I
100 C$="":FOR I=1 TO 4:C$=C$+CHR$(48+D(I)):NEXT I
110 T=0
120 DO:INC T:GOSUB 300:GOSUB 400:LOOP UNTIL G$=C$ OR T=10
130 COLOR 1:PRINT
140 IF G$<>C$ THEN PRINT "  Footsteps! You flee. The code was ";C$;".":GOTO 170
150 PRINT "  The door swings open on try";T;". Inside is one cheese sandwich."
160 FOR N=0 TO 3:SOUND 72+N*4,8:FOR F=1 TO 6:VSYNC:NEXT F,N
170 INPUT "  Another safe (Y or N)";A$
180 IF UCASE$(LEFT$(A$,1))="Y" THEN 20
190 END
300 REM Ask until G$ is four digits from 1 to 6.
310 COLOR 1:PRINT "  Try";T;TAB(9);:INPUT G$
320 OK=LEN(G$)=4
330 FOR I=1 TO 4:D$=MID$(G$,I,1):OK=OK AND D$>="1" AND D$<="6":NEXT I
340 IF OK THEN RETURN
350 COLOR 10:PRINT "  Four digits from 1 to 6, such as 1234.":GOTO 310
400 REM Count the code's digits that are in place (P) or elsewhere (E) in G$.
410 P=0:E=0
420 FOR I=1 TO 4:D$=MID$(C$,I,1):F=0
430 FOR J=1 TO 4:F=F OR MID$(G$,J,1)=D$:NEXT J
440 IF MID$(G$,I,1)=D$ THEN INC P:F=0
450 IF F THEN INC E
460 NEXT I
470 REM Answer beside the guess. Address 40964 holds the cursor's row.
480 LOCATE 18,PEEK(40964)-1
490 COLOR 13:IF P THEN FOR I=1 TO P:PRINT "CLUNK ";:NEXT I
500 COLOR 7:IF E THEN FOR I=1 TO E:PRINT "click ";:NEXT I
510 IF P+E=0 THEN COLOR 12:PRINT "silence";
520 PRINT:SOUND 40+P*6+E*2,6:RETURN
