10 REM Replays depend on these exact numbers, shown as all 24 of their bits.
20 FOR I=1 TO 4:R=RND(1):GOSUB 100:NEXT
30 R=RND(-7):GOSUB 100:R=RND(0):GOSUB 100
40 END
100 R=R*4096:PRINT HEX$(INT(R),3);HEX$((R-INT(R))*4096,3):RETURN
