10 REM NOVA PAC-MAN
20 REM Eat every pellet and keep away from the ghosts. Steer with keys, a pad or swipes.
30 REM
40 REM   1000 title and game flow    4000 the ghosts    7000 drawing
50 REM   2000 one frame of play      5000 the demo      8000 setting up
60 REM   3000 Pac-Man                6000 sound         9000 tables, mazes and art
70 REM  11000 probes for the debugger
75 REM
80 REM Only the first two letters of a name count, and no name may contain a keyword.
90 REM   SC score   HI high score   LV lives   LN level   PC pellets left   M(X,Y) the maze
100 REM   PX,PY Pac-Man's pixel in the maze   PT,PU his tile   PD his direction
110 REM   BD the turn he is waiting to make   FT frames of fright left   MT frames in this mood
120 REM   GX,GY,GT,GU,GD are the same for ghost G, and GS is its state.
130 REM Ghost G is sprite G: 1 Blinky, 2 Pinky, 3 Inky, 4 Clyde. Pac-Man is sprite 0.
135 REM Sprite 4+G shows the points for eating ghost G, and sprite 8+G is its hat.
140 REM Directions are 0 up, 1 left, 2 down, 3 right, so D EOR 2 is the way back.
150 REM Tiles are 16 pixels square, and the maze starts 8 pixels down, under the score.
900 GOSUB 8010
910 REM For the lab, the demo's player plays a whole game from level BOT.
920 BOT=MAX(0,MIN(INT(RECALL("autoplay")),256)):IF BOT THEN YAWN=INT(RND(1)*120):GOTO 1100
1000 REM ===== TITLE: wait for Start, and play the demo after ten quiet seconds =====
1010 PHASE$="title":DEMO=0:START=0:QUIET=0
1020 GOSUB 7550
1030 DO:GOSUB 7800:GOSUB 1850:LOOP UNTIL START OR KEY=32 OR QUIET=600
1040 DEMO=(QUIET=600)
1100 REM ----- A new game -----
1110 NEWGAME:SC=0:LV=3:LN=MAX(1,BOT):START=0:KEY=0
1120 PHASE$="ready":VOLUME 12:IF DEMO THEN PHASE$="demo":VOLUME 0
1200 REM ----- A new level: its row of the difficulty table, and a full maze -----
1210 RESTORE 9220
1220 FOR I=1 TO MIN(LN,5)
1230   READ SPEED,FL,LASTS(ROAM),LASTS(CHASE),LIMIT(3),LIMIT(4),IL,HR,HG,HB
1240 NEXT I
1250 FOR G=1 TO 4:COUNT(G)=0:NEXT G
1260 RESTORE 9310:GOSUB 8850:GOSUB 1750:GOSUB 7300
1270 GOSUB 6010
1300 REM ----- A new life: READY! for two seconds, and until the jingle is over -----
1310 GOSUB 1750:GOSUB 7010:GOSUB 7200
1320 FOR I=0 TO 4:SPRITE I,ON:NEXT I
1330 IF DEMO THEN GCOLOR 1:GTEXT 144,92,0,1,"DEMO":GOTO 2010
1340 PHASE$="ready":GCOLOR 7:GTEXT 137,92,0,1,"READY!"
1350 W=120:GOSUB 2300
1360 DO WHILE PLAYING:GOSUB 2100:LOOP
1370 GCOLOR 0:FILL 136,92,184,99
1380 PHASE$="play":GOSUB 6100:GOTO 2010
1400 REM ----- Caught: freeze for a second, then fold away -----
1410 IF NOT DEMO THEN PHASE$="dying"
1420 MUSIC STOP:W=60:GOSUB 2300
1430 FOR I=1 TO 12:SPRITE I,OFF:NEXT I
1440 GOSUB 6050
1450 FOR I=38 TO 44:SPRITESHAPE 0,I:W=9:GOSUB 2300:NEXT I
1460 SPRITE 0,OFF:W=30:GOSUB 2300
1470 IF DEMO THEN 1700
1480 DEC LV:IF LV>0 THEN 1300
1500 REM ----- Game over: a key plays again, and twenty quiet seconds bring back the title -----
1510 PHASE$="over":START=0:QUIET=0:GOSUB 7200:GOSUB 7960
1520 DO:GOSUB 1850:LOOP UNTIL START OR (KEY>0 AND TAP<>LT AND TAP<>RT) OR QUIET=1200
1530 BOT=0:IF QUIET=1200 THEN 1010
1540 GOTO 1100
1600 REM ----- Level complete: the walls flash three times, or glow once if that is preferred -----
1610 IF NOT DEMO THEN PHASE$="cleared"
1620 GOSUB 6040:W=30:GOSUB 2300
1630 FOR I=1 TO 12:SPRITE I,OFF:NEXT I
1640 FOR I=0 TO 89
1650   V=1-(INT(I/15) AND 1):IF PREFERS("steady") THEN V=.6*SIN(PI*I/90)
1660   GOSUB 7510:W=1:GOSUB 2300
1670 NEXT I
1680 IF NOT DEMO THEN INC LN:PHASE$="ready":GOTO 1200
1700 REM ----- Start in the demo begins a game; any other ending leads to the title -----
1710 IF START THEN DEMO=0:GOTO 1100
1720 GOTO 1010
1750 REM ----- Put everyone in their starting place, and wind the clocks back -----
1760 PT=10:PU=10:PX=160:PY=160:PD=LT:BD=LT
1770 FOR G=1 TO 4
1780   GT(G)=9+((G-1) AND 1):GU(G)=7-(G>2):GX(G)=16*GT(G):GY(G)=16*GU(G)
1790   GD(G)=UP:GS(G)=HOUSE:GM(G)=0:GR(G)=0:NAP(G)=0:AIMS(G)=0:QC(G)=-1:POP(G)=0
1795   WHY$(G)="had only just left the house."
1800 NEXT G
1810 MOOD=ROAM:MT=0:FT=0:IDLE=0:CAUGHT=0:ZAP=0
1820 RETURN
1850 REM ----- Offer the choice of pace for one frame. Left and right choose, or a click -----
1860 GOSUB 7880:KEY=0:TAP=-1:GOSUB 2100:INC QUIET
1862 IF SNAKED>1 AND PAD(1)>0 THEN KEY=0:TAP=-1:REM a stroke that curves counts once
1864 IF CLICK AND ABS(AY-MR)<=16 AND ABS(AX-160)<=112 THEN START=0:TAP=LT:IF AX>=160 THEN TAP=RT
1870 IF PHASE$="over" AND QUIET<60 THEN KEY=0:RETURN:REM the player may still be steering
1880 IF TAP=LT THEN PACE=1
1890 IF TAP=RT THEN PACE=.5
1900 IF KEY>0 THEN QUIET=MIN(QUIET,60)
1910 RETURN
2000 REM ===== ONE FRAME OF PLAY =====
2010 IF DEMO AND KEY>0 THEN 1700
2020 GOSUB 2600:IF CAUGHT THEN 1400
2030 GOSUB 2400:GOSUB 3010:GOSUB 4100
2040 FOR G=1 TO 4:GOSUB 4200:NEXT G
2050 GOSUB 7010:GOSUB 6200
2060 IF PC=0 THEN 1600
2070 GOSUB 2100:GOTO 2010
2100 REM ----- Show the frame, then read the controls. A press sets KEY, START, TAP and BD -----
2110 VSYNC:TICK=(TICK+1) AND 255:GOSUB 2250
2115 IF HI<>RECALL("high") OR FAIR<>GAMECOUNTS() THEN GOSUB 7200
2120 C=240-6*(TICK AND 16 AND NOT PREFERS("steady")):PALETTE 13,255,C,C-40:REM power pellets throb
2130 REM A held button counts once the last turn is made, unless that turn's button is down too.
2140 IF BD<>PD OR (PAD(0) AND (1<<BD)) THEN 2190
2150 FOR D=RT TO UP STEP -1
2160   IF PAD(0) AND (1<<D) THEN BD=D
2170 NEXT D
2180 REM Every press queues a key, be it from a pad or a swipe, so the shortest tap is seen.
2190 GET K$:IF K$="" THEN RETURN
2200 K$=UCASE$(K$):KEY=ASC(K$):IF KEY=13 THEN START=-1
2210 FOR D=UP TO RT
2220   IF K$=MID$("WASD",D+1,1) OR KEY=ARROW(D) THEN BD=D:TAP=D
2230 NEXT D
2240 GOTO 2190
2250 REM ----- A stroke from AX,AY is a CLICK as it ends, unless it SLID. That counts as Enter -----
2255 CLICK=0:IF NOT HELD THEN SNAKED=0:REM the swipes in this stroke
2260 IF NOT (HELD OR POINTERDOWN()) THEN RETURN
2265 IF NOT HELD THEN AX=POINTERX():AY=POINTERY():SLID=0
2270 IF POINTERX()>=0 AND MAX(ABS(POINTERX()-AX),ABS(POINTERY()-AY))>16 THEN SLID=-1
2275 IF PAD(1) THEN INC SNAKED:SLID=-1
2280 HELD=POINTERDOWN():IF NOT (HELD OR SLID) THEN CLICK=-1:KEY=13:START=-1
2290 RETURN
2300 REM ----- Let W frames pass. A key cuts the demo short -----
2310 DO UNTIL W=0 OR (DEMO AND KEY>0):GOSUB 2100:DEC W:LOOP
2320 RETURN
2400 REM ----- Fright runs down; otherwise the mood swings between scatter and chase -----
2410 IDLE=MIN(IDLE+1,IL):REM frames since the last pellet or release
2420 IF FT>0 THEN 2490
2430 INC MT:IF MT<LASTS(MOOD) THEN RETURN
2440 MT=0:MOOD=ROAM+CHASE-MOOD
2450 FOR G=1 TO 4
2460   IF GS(G)=ROAM+CHASE-MOOD THEN GS(G)=MOOD:GR(G)=-1:REM and it will turn round
2470 NEXT G
2480 RETURN
2490 DEC FT:IF FT>0 THEN RETURN
2500 FOR G=1 TO 4
2510   IF GS(G)=FRIGHT THEN GS(G)=MOOD
2520 NEXT G
2530 GOTO 6100
2600 REM ----- Bit G of COLLISION(0) says that ghost G touched Pac-Man. Sets CAUGHT to G -----
2610 HT=COLLISION(0)
2620 FOR G=1 TO 4
2630   IF (HT AND (1<<G))=0 THEN 2660
2640   IF GS(G)=ROAM OR GS(G)=CHASE THEN CAUGHT=G
2650   IF GS(G)=FRIGHT THEN GOSUB 2700
2660 NEXT G
2670 RETURN
2700 REM ----- Each ghost is worth twice the last. Sprite 4+G shows the points -----
2710 GS(G)=EATEN:N=200*(1<<MEALS):GOSUB 2800
2720 SPRITESHAPE 4+G,45+MEALS:SPRITE 4+G,GX(G),GY(G)+8:SPRITE 4+G,ON:POP(G)=60
2730 INC MEALS:SOUND 80,8,2:ZAP=9
2740 RETURN
2800 REM ----- Score N points. The demo sets no records -----
2810 SC=MIN(SC+N,999990)
2820 IF NOT DEMO AND BOT=0 THEN STOREMAX "high",SC
2830 GOTO 7200
3000 REM ===== PAC-MAN =====
3010 REM On a tile he takes the waiting turn if he can, else goes on, else stops.
3020 IF PX<>16*PT OR PY<>16*PU THEN 3060
3025 IF YAWN>0 THEN DEC YAWN:RETURN:REM a late first move, so that the lab's games differ
3030 IF DEMO OR (BOT>0 AND (PAD(0) AND 15)=0) THEN GOSUB 5010:REM a held direction overrules BOT
3040 X=FNWRAP(PT+DX(BD)):IF M(X,PU+DY(BD))<GATE THEN PD=BD
3050 X=FNWRAP(PT+DX(PD)):IF M(X,PU+DY(PD))>=GATE THEN RETURN
3060 PX=PX+4*PACE*DX(PD):PY=PY+4*PACE*DY(PD):JAW=(JAW+1) AND 7
3070 IF PX<0 THEN PX=304:REM the tunnel
3080 IF PX>304 THEN PX=0
3090 PT=INT(PX/16+.5):PU=INT(PY/16+.5)
3100 IF PX<>16*PT OR PY<>16*PU OR M(PT,PU)=EMPTY THEN RETURN
3200 REM ----- He has reached the middle of a pellet -----
3210 C=M(PT,PU):M(PT,PU)=EMPTY:DEC PC:IDLE=0
3215 MAP$(PU)=LEFT$(MAP$(PU),PT)+"_"+MID$(MAP$(PU),PT+2)
3220 GCOLOR 0:FILL PX+4,PY+12,PX+11,PY+19
3230 GOSUB 4010:IF G>0 THEN INC COUNT(G)
3240 IF C=FOOD THEN SOUND 60+4*WK,3,0:WK=1-WK:N=10:GOTO 2800
3250 REM A power pellet frightens the ghosts that are out in the maze.
3260 FT=FL:MEALS=0
3270 FOR G=1 TO 4
3280   IF GS(G)=ROAM OR GS(G)=CHASE THEN GS(G)=FRIGHT:GR(G)=0
3290 NEXT G
3300 GOSUB 6120:SOUND 72,30,1
3310 N=50:GOTO 2800
4000 REM ===== THE GHOSTS =====
4010 REM Set G to the first ghost still in the house, or 0. Only that one counts pellets.
4020 FOR G=1 TO 4
4030   IF GS(G)=HOUSE THEN RETURN
4040 NEXT G
4050 G=0:RETURN
4100 REM ----- A ghost leaves when its count is reached, or when Pac-Man stops eating -----
4110 GOSUB 4010:WHO=G:IF G=0 THEN RETURN
4120 IF COUNT(G)>=LIMIT(G) THEN GS(G)=LEAVING:GOTO 4100
4130 IF IDLE=IL THEN IDLE=0:GS(G)=LEAVING
4140 RETURN
4200 REM ----- Move ghost G a pixel at a time, so that no speed can jump over a tile -----
4210 IF GS(G)=HOUSE THEN RETURN
4220 IF NAP(G)=1 AND GS(G)=ROAM THEN GS(G)=MOOD
4230 IF NAP(G)>0 THEN DEC NAP(G)
4240 V=SPEED:IF GS(G)=FRIGHT THEN V=SPEED/2
4250 IF GS(G)=EATEN THEN V=4
4260 GV(G)=V*PACE:GM(G)=GM(G)+GV(G):REM its speed, and the pixels it may still move
4270 DO WHILE GM(G)>=1
4280   DEC GM(G):GX(G)=GX(G)+DX(GD(G)):GY(G)=GY(G)+DY(GD(G))
4290   IF GX(G)<0 THEN GX(G)=304
4300   IF GX(G)>304 THEN GX(G)=0
4310   GT(G)=INT(GX(G)/16+.5):GU(G)=INT(GY(G)/16+.5)
4320   IF GX(G)=16*GT(G) AND GY(G)=16*GU(G) THEN GOSUB 4400
4330 LOOP
4340 GOTO 4700
4400 REM ----- Ghost G is squarely on a tile. Row 5 is above the door, row 7 inside -----
4410 IF GS(G)=LEAVING AND GU(G)>5 THEN RETURN
4420 IF GS(G)=LEAVING THEN GS(G)=MOOD:IF NAP(G)>0 THEN GS(G)=ROAM
4430 IF GR(G) THEN GR(G)=0:GD(G)=GD(G) EOR 2:T$="had to turn back, as the mood changed,":GOTO 4690
4440 IF GS(G)<>EATEN OR GT(G)<9 OR GT(G)>10 OR GU(G)<5 OR GU(G)>7 THEN 4500
4450 REM Eyes drop into the house and come out whole, scattering for the first three seconds.
4460 IF GU(G)<7 THEN GD(G)=DN:RETURN
4470 GS(G)=LEAVING:GD(G)=UP:NAP(G)=180
4480 RETURN
4500 REM ----- Of the open ways on, take the one nearest the target, as the crow flies -----
4510 REM Ghosts never choose the way back. Ties go to the first of up, left, down, right.
4520 GOSUB 4700
4530 QX(G)=GT(G):QY(G)=GU(G):QH(G)=GD(G):QA(G)=AIMS(G):QT(G)=TX(G):QU(G)=TY(G):REM for the debugger
4540 BEST=9999:NW=0:QN(G)=(QN(G)+1) AND 255
4550 FOR D=UP TO RT
4560   X=FNWRAP(GT(G)+DX(D)):Y=GU(G)+DY(D)
4565   IF M(X,Y)>=GATE THEN EXITS(G,D)=-1:GOTO 4610
4570   IF D=(QH(G) EOR 2) THEN EXITS(G,D)=-2:GOTO 4610
4580   REM Without a target, every exit draws a lot instead.
4590   IF AIMS(G) THEN V=(X-TX(G))^2+(Y-TY(G))^2 ELSE V=INT(RND(1)*1000)
4600   EXITS(G,D)=V:INC NW:IF V<BEST THEN BEST=V:GD(G)=D
4610 NEXT D
4620 IF BEST=9999 THEN GD(G)=QH(G) EOR 2:REM a dead end, should you build one
4630 QC(G)=GD(G):IF NW<2 THEN RETURN:REM NW counts the ways on
4640 REM ----- It had a choice, so WHY$(G) notes its reason, for "Why did I die?" -----
4650 T$="was heading for a corner":IF GS(G)=CHASE THEN T$=PLAN$(G)
4655 IF GS(G)=FRIGHT THEN T$="was still fleeing at random"
4660 IF GS(G)=CHASE AND G=4 AND (TX(G)<>PT OR TY(G)<>PU) THEN T$="lost his nerve"
4670 IF GS(G)=EATEN THEN WHY$(G)="had only just left the house.":RETURN
4680 V$=", and turned ":IF GD(G)=QH(G) THEN V$=", and kept going "
4685 T$=T$+V$+WAY$(GD(G))
4690 WHY$(G)=T$+" at"+STR$(GT(G))+","+MID$(STR$(GU(G)),2)+".":RETURN
4700 REM ----- Set ghost G's target tile TX,TY. AIMS(G) is false if it has none -----
4710 AIMS(G)=(GS(G)<>FRIGHT)
4720 IF GS(G)=EATEN THEN TX(G)=9:TY(G)=6:RETURN:REM the door
4730 IF GS(G)=LEAVING THEN TX(G)=GT(G):TY(G)=5:RETURN
4740 IF GS(G)=CHASE THEN ON G GOTO 4760,4780,4800,4820
4750 TX(G)=CX(G):TY(G)=CY(G):RETURN:REM its own corner
4760 REM Blinky goes straight for Pac-Man.
4770 TX(G)=PT:TY(G)=PU:RETURN
4780 REM Pinky heads him off, four tiles ahead.
4790 TX(G)=PT+4*DX(PD):TY(G)=PU+4*DY(PD):RETURN
4800 REM Inky has no plan at all.
4810 AIMS(G)=0:RETURN
4820 REM Clyde hunts like Blinky, but loses his nerve within eight tiles.
4830 IF (GT(G)-PT)^2+(GU(G)-PU)^2>SHY*SHY THEN 4760
4840 GOTO 4750
5000 REM ===== THE DEMO =====
5010 REM Flood the maze outward from Pac-Man, and set BD towards the first meal it reaches.
5020 REM The flood is a queue of tiles FX,FY, each with the first step FD that leads there.
5030 INC SWELL:REM a tile with SEEN(X,Y)=SWELL is closed to this flood: first, those by a threat
5040 FOR G=1 TO 4
5050   IF GS(G)=FRIGHT AND FT>20 OR GS(G)=EATEN OR GS(G)=HOUSE THEN 5080
5060   SEEN(GT(G),GU(G))=SWELL
5070   FOR D=UP TO RT:SEEN(FNWRAP(GT(G)+DX(D)),GU(G)+DY(D))=SWELL:NEXT D
5080 NEXT G
5090 FX(0)=PT:FY(0)=PU:SEEN(PT,PU)=SWELL:I=0:N=0
5100 DO
5110   FOR D=UP TO RT
5120     X=FNWRAP(FX(I)+DX(D)):Y=FY(I)+DY(D)
5130     IF M(X,Y)>=GATE OR SEEN(X,Y)=SWELL THEN 5210
5140     INC N:FX(N)=X:FY(N)=Y:SEEN(X,Y)=SWELL
5150     IF I=0 THEN FD(N)=D ELSE FD(N)=FD(I)
5160     BD=FD(N):REM with no meal in reach, this ends as the longest way out
5170     IF M(X,Y)<>EMPTY THEN RETURN
5180     FOR G=1 TO 4
5190       IF GS(G)=FRIGHT AND GT(G)=X AND GU(G)=Y THEN RETURN
5200     NEXT G
5210   NEXT D
5220   INC I
5230 LOOP UNTIL I>N
5240 RETURN
6000 REM ===== SOUND: music on voice 1 (and a bass on 6), so effects fall on voice 2 =====
6010 IF DEMO THEN RETURN
6015 REM play: GOSUB 6020
6020 T$="I2 V11 L16 O5 E G A >C <A8 G E  F A >C D C8 <A F  G B >D F E D <B G >C8 R16 <G >C8"
6030 B$="I0 V13 L8 O2 A >E <A >E  <F >C <F >C  <G >D <G B >C <G >C":N=165:GOTO 6070
6035 REM play: GOSUB 6040
6040 T$="I2 V11 L16 O5 G >C E G R E G4":B$="I0 V13 L8 O3 C E G >C4":N=165:GOTO 6070
6045 REM play: GOSUB 6050
6050 SOUND 40,60,3
6060 T$="I2 V9 L16 O5 A F G E F D E C D <A F D <A8":B$="R":N=190
6070 MUSIC STOP:MUSIC CLEAR:MUSIC 6,B$:MUSIC LOOP OFF:GOTO 6140
6100 REM ----- The siren quickens with the level; in a fright it bubbles instead -----
6105 REM play: GOSUB 6110
6110 T$="I4 V4 L8 O4 D /F /A />C /<A /F":N=200+25*MIN(LN,10):GOTO 6130
6115 REM play: GOSUB 6120
6120 T$="I4 V4 L32 O3 A >C E G <B >D F A":N=150
6130 MUSIC STOP:MUSIC CLEAR:MUSIC LOOP ON
6140 MUSIC 1,T$:MUSIC TEMPO N:MUSIC PLAY
6150 RETURN
6200 REM ----- SOUND holds one pitch, so the eaten ghost's note is raised frame by frame -----
6210 IF ZAP=0 THEN RETURN
6220 DEC ZAP:IF ZAP<8 THEN SOUND 96-2*ZAP,ZAP+1,2
6230 RETURN
7000 REM ===== DRAWING =====
7010 SPRITE 0,PX,PY+8:SPRITESHAPE 0,2*PD+INT(JAW/4)
7020 FOR G=1 TO 4
7030   Y=GY(G)+8:IF GS(G)=HOUSE AND (TICK AND 16) THEN DEC Y
7040   SPRITE G,GX(G),Y:D=GD(G):C=GS(G):GOSUB 7100
7050   IF POP(G)>0 THEN DEC POP(G):SPRITE 4+G,SPRITEX(4+G),SPRITEY(4+G)+((POP(G) AND 7)=0)
7060   IF POP(G)=0 THEN SPRITE 4+G,OFF
7070 NEXT G
7080 RETURN
7100 REM ----- Give sprite G the shape of a ghost in state C that faces D -----
7110 V=(TICK AND 8)/8:REM the skirt's wiggle
7120 N=LOOK(G,D)+V:U=(D=LT)
7130 IF C=EATEN THEN N=26+D:U=0
7140 IF C=FRIGHT THEN N=24:U=V:IF FT<=120 AND (FT AND 4) THEN N=25
7145 IF C=FRIGHT AND FT<=120 AND PREFERS("steady") THEN N=25:IF FT>60 THEN N=53:REM half white
7150 SPRITESHAPE G,N:IF U THEN SPRITE G,FLIPX,ON ELSE SPRITE G,FLIPX,OFF
7160 REM The hat is a sprite of its own, so that it changes no collision.
7170 SPRITE 8+G,OFF:IF C>=FRIGHT OR NOT PREFERS("marks") THEN RETURN
7180 SPRITESHAPE 8+G,48+G:SPRITE 8+G,SPRITEX(G),SPRITEY(G)-5:SPRITE 8+G,ON
7190 RETURN
7200 REM ----- The score line. Another tab may raise HI, and help such as rewind ends FAIR -----
7205 HI=RECALL("high"):FAIR=GAMECOUNTS():GCOLOR 0:FILL 0,0,319,7:DIGITS=6
7210 IF PHASE$="title" THEN AT=236:T$="HI":N=HI:GOTO 7260
7215 AT=4:T$="UNRANKED":IF FAIR AND BOT=0 THEN T$="SCORE"
7220 N=SC:GOSUB 7260
7230 AT=126:T$="HI":N=HI:GOSUB 7260
7240 AT=200:T$="LIVES":N=LV:DIGITS=1:GOSUB 7260
7250 AT=258:T$="LEVEL":N=MIN(LN,99):DIGITS=2
7260 GCOLOR 12:GTEXT AT,0,0,1,T$
7265 GCOLOR 1:GTEXT AT+8*LEN(T$)+3,0,0,1,RIGHT$("00000"+MID$(STR$(N),2),DIGITS)
7270 RETURN
7300 REM ----- Draw M(X,Y) on a clean screen -----
7310 GCLS:FOR I=0 TO 12:SPRITE I,OFF:NEXT I
7320 V=0:GOSUB 7510
7330 FOR Y=0 TO 11:FOR X=0 TO 19
7340   U=16*X:V=16*Y+8:C=M(X,Y)
7350   IF C=FOOD THEN GCOLOR 9:FILL U+7,V+7,U+8,V+8
7360   IF C=POWER THEN GCOLOR 13:FILL U+4,V+6,U+11,V+9:FILL U+6,V+4,U+9,V+11:RECT U+5,V+5,U+10,V+10
7370   IF C=GATE THEN GCOLOR 10:FILL U-2,V+7,U+17,V+8
7380   IF C=WALL THEN GOSUB 7420
7390 NEXT X,Y
7400 RETURN
7420 REM ----- A wall tile is four quarters. Three neighbours decide the shape of each -----
7430 FOR SY=-1 TO 1 STEP 2:FOR SX=-1 TO 1 STEP 2
7440   C=-SOLID(X+1+SX,Y+1)-2*SOLID(X+1,Y+1+SY)
7450   IF C=3 AND SOLID(X+1+SX,Y+1+SY) THEN C=4
7460   FOR J=0 TO 7:FOR I=0 TO 7
7470     IF SHADE(C,I,J) THEN GCOLOR SHADE(C,I,J):PLOT U+7.5+SX*(I+.5),V+7.5+SY*(J+.5)
7480   NEXT I,J
7490 NEXT SX,SY
7500 RETURN
7510 REM ----- Colour the walls: V runs from 0 for the level's own colour to 1 for white -----
7520 U=1-V:PALETTE 14,U*HR+V*255,U*HG+V*255,U*HB+V*255
7530 PALETTE 4,U*HR*.45+V*190,U*HG*.45+V*190,U*HB*.6+V*210
7540 PALETTE 5,U*HR*.12+V*70,U*HG*.12+V*70,U*HB*.2+V*90:RETURN
7550 REM ----- The title: a logo in a ring of wall, and the cast -----
7560 MUSIC STOP:HR=60:HG=130:HB=255
7570 RESTORE 9440:GOSUB 8850:GOSUB 7300
7580 T$="NOVA":X=129:Y=11:N=2:C=3:GOSUB 7720
7590 T$="PAC-MAN":X=49:Y=35:N=4:C=7:GOSUB 7720
7600 RESTORE 9110
7610 FOR G=1 TO 4
7620   READ T$,B$,C:X=72*G-20
7630   GCOLOR C:GTEXT X-4*LEN(T$),112,0,1,T$
7640   GCOLOR 15:GTEXT X-4*LEN(B$),123,0,1,B$
7650   SPRITE G,X-8,93:SPRITE G,ON
7660 NEXT G
7670 GOSUB 7200
7690 PX=-16:SPRITE 0,ON:MR=156
7700 RETURN
7720 REM ----- Write T$ at X,Y in size N and colour C, with a shadow and a highlight -----
7730 FOR I=N TO 0 STEP -1
7740   GCOLOR 2:IF I<=N/2 THEN GCOLOR 8
7750   IF C=3 THEN GCOLOR 4
7760   GTEXT X+I/2,Y+I,0,N,T$
7770 NEXT I
7780 GCOLOR 1:GTEXT X,Y-1,0,N,T$:GCOLOR C:GTEXT X,Y,0,N,T$
7790 RETURN
7800 REM ----- The cast looks about, while Pac-Man eats a row of pellets -----
7810 FOR G=1 TO 4:D=(INT(TICK/64)+G) AND 3:C=ROAM:GOSUB 7100:NEXT G
7820 IF PX=-16 THEN GCOLOR 9:FOR X=15 TO 303 STEP 16:FILL X,143,X+1,144:NEXT X
7830 PX=PX+4*PACE:SPRITE 0,PX,136:SPRITESHAPE 0,2*RT+(TICK AND 4)/4
7840 GCOLOR 0:FILL 0,143,MAX(PX+8,0),144
7850 IF PX>=320 THEN PX=-16
7855 REM Name the keys that steer, with as many words as there is room for.
7860 T$=KEYNAME$("up")+" "+KEYNAME$("left")+" "+KEYNAME$("down")+" "+KEYNAME$("right")
7865 IF LEN(T$)=3 OR LEN(T$)>40 THEN T$="keys"
7870 IF LEN(T$)<=18 THEN T$="Steer: "+T$+", swipe or pad"
7875 GCOLOR 0:FILL 0,191,319,198:GCOLOR 12:GTEXT 160-4*LEN(T$),191,0,1,T$:RETURN
7880 REM ----- The choice of pace at the height MR, and the prompt under it -----
7885 GCOLOR 0:FILL 56,MR-2,263,MR+29:GCOLOR 12:GTEXT 152,MR,0,1,"<>"
7890 X=56:C=(PACE=1):T$="FULL PACE":GOSUB 7940
7900 X=176:C=NOT C:T$="HALF PACE":GOSUB 7940
7902 MENU$="Half pace, Left for full":IF PACE=1 THEN MENU$="Full pace, Right for half"
7905 T$="PRESS "+KEYNAME$("start")+" OR TAP":IF KEYNAME$("start")="" THEN T$="TAP TO START"
7910 GCOLOR 1:IF (TICK AND 48)=48 AND NOT PREFERS("steady") THEN GCOLOR 12
7920 GTEXT 160-4*LEN(T$),MR+21,0,1,T$
7930 RETURN
7940 GCOLOR 15:IF C THEN GCOLOR 7:FILL X,MR-2,X+87,MR+9:GCOLOR 0
7950 GTEXT X+8,MR,0,1,T$:RETURN
7960 GCOLOR 0:FILL 44,56,275,144:GCOLOR 4:RECT 48,60,271,140:GCOLOR 14:RECT 47,59,272,141
7970 T$="GAME OVER":X=88:Y=69:N=2:C=7:MR=103:GOTO 7720
8000 REM ===== SETTING UP =====
8010 SCREEN 0:MODE 2:COLOR 1,0,0:CLS
8020 EMPTY=0:FOOD=1:POWER=2:GATE=3:WALL=4:REM tiles: GATE and above bar the way
8030 HOUSE=0:LEAVING=1:ROAM=2:CHASE=3:FRIGHT=4:EATEN=5:REM states: ROAM is scatter
8040 UP=0:LT=1:DN=2:RT=3
8050 DIM M(19,11),SOLID(21,13),GX(4),GY(4),GT(4),GU(4),GD(4),GS(4),GM(4),GR(4),NAP(4),POP(4)
8060 DIM TX(4),TY(4),AIMS(4),CX(4),CY(4),COUNT(4),LIMIT(4),LASTS(3),DX(3),DY(3),ARROW(3)
8070 DIM QX(4),QY(4),QH(4),QA(4),QT(4),QU(4),QC(4),QN(4),GV(4),HUE(4),EXITS(4,3)
8080 DIM SEEN(19,11),FX(240),FY(240),FD(240),LOOK(4,3),SHADE(4,7,7),ART$(23,15),CANVAS(15,15)
8085 DIM MAP$(11),CAST$(4),PLAN$(4),WHY$(4),WAY$(3)
8090 DEF FNWRAP(X)=X-20*INT(X/20)
8100 PHASE$="title":SHY=8:PACE=1:LV=3:LN=1
8110 RESTORE 9020
8120 FOR D=UP TO RT:READ DX(D),DY(D),ARROW(D),WAY$(D):NEXT D
8130 FOR G=1 TO 4:READ CX(G),CY(G),CAST$(G),PLAN$(G):NEXT G
8140 FOR I=0 TO 4:READ C,X,Y,U,V:INSTRUMENT I,C,X,Y,U,V:NEXT I
8150 FOR I=1 TO 10:READ C,X,Y,U:PALETTE C,X,Y,U:NEXT I
8160 GOSUB 1750
8200 REM ----- Shade the five quarters of wall by how deep inside each pixel is -----
8210 REM I,J count outward from the tile's middle. Wall goes on: 0 neither way, 1 sideways,
8220 REM 2 up or down, 3 both ways round an inside corner, 4 everywhere.
8230 FOR C=0 TO 4:FOR J=0 TO 7:FOR I=0 TO 7
8240   X=I+.5:Y=J+.5:V=8
8250   IF C=0 THEN V=8-SQR(X*X+Y*Y)
8260   IF C=1 THEN V=8-Y
8270   IF C=2 THEN V=8-X
8280   IF C=3 THEN V=SQR((8-X)^2+(8-Y)^2)
8290   SHADE(C,I,J)=VAL("$"+MID$("00E455555555",MAX(INT(V),0)+1,1))
8300 NEXT I,J,C
8400 REM ----- Read the art. Each sheet has four pictures side by side -----
8410 RESTORE 9600
8420 FOR N=0 TO 20 STEP 4
8430   READ U,V:FOR Y=U TO V:READ ART$(N,Y),ART$(N+1,Y),ART$(N+2,Y),ART$(N+3,Y):NEXT Y
8440 NEXT N
8450 REM Shapes 0-7: Pac-Man's two mouths, turned four ways.
8460 FOR D=UP TO RT:FOR V=0 TO 1:P=V:N=2*D+V:GOSUB 8600:NEXT V,D
8470 REM Each ghost has two skirts for looking sideways and up (8-23), and down (30-37).
8480 RESTORE 9110:D=RT
8490 FOR G=1 TO 4
8500   READ T$,B$,INK:HUE(G)=INK:LOOK(G,RT)=4+4*G:LOOK(G,LT)=4+4*G:LOOK(G,UP)=6+4*G:LOOK(G,DN)=28+2*G
8510   FOR U=UP TO RT:FOR V=0 TO 1
8520     IF U<>LT THEN P=2+V:GOSUB 8750:P=4+U:N=LOOK(G,U)+V:GOSUB 8600
8530   NEXT V,U
8540 NEXT G
8550 REM 24-25 frightened, blue and white; 26-29 eyes; 38-44 Pac-Man's end; 45-48 points;
8555 REM 49-52 hats; 53 the top half of shape 25 on the bottom half of 24.
8560 P=8:INK=6:N=24:GOSUB 8600:INK=1:N=25:GOSUB 8600
8570 FOR P=4 TO 7:N=22+P:GOSUB 8600:NEXT P
8580 FOR P=9 TO 23:N=29+P:GOSUB 8600:NEXT P
8585 FOR I=0 TO 127:VPOKE 4,53*128+I,VPEEK(4,(25+(I>63))*128+I):NEXT I
8590 RETURN
8600 REM ----- Add picture P to the canvas, then move it into shape N, turned to face D -----
8610 GOSUB 8750
8620 FOR Y=0 TO 15
8630   T$=""
8640   FOR X=0 TO 15
8650     I=X:J=Y:IF DY(D)<>0 THEN I=Y:J=X
8660     IF D=UP OR D=LT THEN I=15-I
8670     T$=T$+HEX$(CANVAS(I,J)):CANVAS(I,J)=0
8680   NEXT X
8690   SPRITEDATA N,Y,T$
8700 NEXT Y
8710 RETURN
8750 REM ----- Paint picture P on the canvas: a hex digit is a colour, # is INK, . is clear -----
8760 FOR Y=0 TO 15:FOR X=0 TO 15
8770   T$=MID$(ART$(P,Y),X+1,1)
8780   IF T$="#" THEN CANVAS(X,Y)=INK
8790   IF T$>="0" THEN CANVAS(X,Y)=VAL("$"+T$)
8800 NEXT X,Y
8810 RETURN
8850 REM ----- Read twelve rows into M, count the pellets, and mark the walls in SOLID -----
8860 PC=0
8870 FOR Y=0 TO 11:READ T$:MAP$(Y)="":FOR X=0 TO 19
8880   B$=MID$(T$,X+1,1):C=EMPTY
8890   IF B$="." THEN C=FOOD:INC PC
8900   IF B$="O" THEN C=POWER:INC PC
8910   IF B$="D" THEN C=GATE
8920   IF B$="W" THEN C=WALL
8930   M(X,Y)=C:SOLID(X+1,Y+1)=(C=WALL):REM it has a margin, so that every tile has neighbours
8935   IF B$="_" THEN MAP$(Y)=MAP$(Y)+"h" ELSE MAP$(Y)=MAP$(Y)+MID$("_.o=#",C+1,1)
8940 NEXT X,Y
8950 RETURN
9000 REM ===== TABLES, MAZES AND ART =====
9010 REM Directions: step across, step down, arrow key, name.
9020 DATA 0,-1,30,"up", -1,0,28,"left", 0,1,31,"down", 1,0,29,"right"
9030 REM Each ghost's corner and name, and what it does in a chase.
9040 DATA 19,0,"Blinky","aimed straight at you", 0,0,"Pinky","aimed four tiles ahead of you"
9045 DATA 19,11,"Inky","drew lots as always", 0,11,"Clyde","aimed at you from afar"
9050 REM Instruments (wave, attack, decay, sustain, release): waka, power, ghost, death, siren.
9060 DATA 64,0,8,0,2, 16,4,6,13,9, 64,0,6,9,4, 128,0,11,0,8, 32,2,0,15,3
9070 REM Colours (number, red, green, blue). 4, 5 and 14 are the walls, 13 the power pellets.
9080 DATA 2,255,48,48, 3,48,230,255, 6,50,70,255, 7,255,226,32, 8,255,160,48
9090 DATA 9,255,214,170, 10,255,140,190, 11,8,8,16, 12,128,138,178, 15,196,202,228
9100 REM The cast: name, habit, colour.
9110 DATA "BLINKY","chases",2, "PINKY","ambushes",10
9120 DATA "INKY","wanders",3, "CLYDE","dithers",8
9200 REM Levels 1 to 5 and up: ghost speed; frames of fright, scatter and chase; pellets before
9210 REM Inky and Clyde leave; frames without a pellet before one leaves anyway; wall colour.
9220 DATA 2, 360,420,1200, 12,25, 240,  60,130,255
9230 DATA 2, 240,300,1200,  0,20, 240,  40,220,150
9240 DATA 4, 180,240,1500,  0, 0, 240, 190,100,255
9250 DATA 4, 120,180,1800,  0, 0, 240, 255,130, 70
9260 DATA 4, 120,180,1800,  0, 0, 180, 255, 80,140
9300 REM W wall   . pellet   O power pellet   D door   _ house   X empty
9310 DATA "WWWWWWWWWWWWWWWWWWWW"
9320 DATA "W........WW........W"
9330 DATA "W.WW.WWW.WW.WWW.WW.W"
9340 DATA "WO................OW"
9350 DATA "W.WW.W.WWWWWW.W.WW.W"
9360 DATA "X....W.XXXXXX.W....X"
9370 DATA "W.WW.WW.WDDW.WW.WW.W"
9380 DATA "W.......W__W.......W"
9390 DATA "W.WW.WW.W__W.WW.WW.W"
9400 DATA "W.WW.WW.WWWW.WW.WW.W"
9410 DATA "WO.......XX.......OW"
9420 DATA "WWWWWWWWWWWWWWWWWWWW"
9430 REM The ring round the logo.
9440 DATA "XWWWWWWXXXXXXWWWWWWX"
9450 DATA "XWXXXXXXXXXXXXXXXXWX"
9460 DATA "XWXXXXXXXXXXXXXXXXWX"
9470 DATA "XWXXXXXXXXXXXXXXXXWX"
9480 DATA "XWWWWWWWWWWWWWWWWWWX"
9490 DATA "","","","","","",""
9600 REM Each sheet starts with the numbers of its first and last rows.
9610 REM Pictures 0-3: Pac-Man facing right, and the two skirts of a ghost.
9620 DATA 1,14
9630 DATA .....777777....., .....777777....., .....######....., .....######.....
9640 DATA ...7777777777..., ...7777777777..., ...##########..., ...##########...
9650 DATA ..7777BB777777.., ..7777BB777....., ..############.., ..############..
9660 DATA ..7777BB777777.., ..7777BB77......, ..############.., ..############..
9670 DATA .77777777777777., .77777777......., .##############., .##############.
9680 DATA .777777777777..., .7777777........, .##############., .##############.
9690 DATA .77777777......., .777777........., .##############., .##############.
9700 DATA .77777777......., .777777........., .##############., .##############.
9710 DATA .777777777777..., .7777777........, .##############., .##############.
9720 DATA .77777777777777., .77777777......., .##############., .##############.
9730 DATA ..777777777777.., ..77777777......, .##############., .##############.
9740 DATA ..777777777777.., ..777777777....., .##############., .##############.
9750 DATA ...7777777777..., ...7777777777..., .####.####.####., .##.###..###.##.
9760 DATA .....777777....., .....777777....., ..##...##...##.., .#...##..##...#.
9770 REM 4-7: eyes.
9780 DATA 2,10
9790 DATA ....11....11...., ................, ................, ................
9800 DATA ...1661..1661..., ................, ................, ................
9810 DATA ...1661..1661..., ...11....11....., ................, .....11....11...
9820 DATA ...1111..1111..., ..1111..1111...., ....11....11...., ....1111..1111..
9830 DATA ...1111..1111..., ..6611..6611...., ...1111..1111..., ....1166..1166..
9840 DATA ....11....11...., ..6611..6611...., ...1111..1111..., ....1166..1166..
9850 DATA ................, ..1111..1111...., ...1661..1661..., ....1111..1111..
9860 DATA ................, ...11....11....., ...1661..1661..., .....11....11...
9870 DATA ................, ................, ....11....11...., ................
9880 REM 8: a frightened ghost. 9-15: the end of Pac-Man.
9890 DATA 1,14
9900 DATA .....######....., ................, ................, ................
9910 DATA ...##########..., ...77......77..., ................, ................
9920 DATA ..############.., ..7777....7777.., ................, ................
9930 DATA ..############.., ..7777....7777.., ................, ................
9940 DATA .##AAA####AAA##., .777777..777777., .777........777., ................
9950 DATA .##ABA####ABA##., .777777..777777., .7777......7777., ................
9960 DATA .##AAA####AAA##., .77777777777777., .777777..777777., ................
9970 DATA .##############., .77777777777777., .77777777777777., .77777777777777.
9980 DATA .######AA######., .77777777777777., .77777777777777., .77777777777777.
9990 DATA .#####ABBA#####., .77777777777777., .77777777777777., .77777777777777.
10000 DATA .######AA######., ..777777777777.., ..777777777777.., ..777777777777..
10010 DATA .##############., ..777777777777.., ..777777777777.., ..777777777777..
10020 DATA .###.####.####.., ...7777777777..., ...7777777777..., ...7777777777...
10030 DATA .##...##...##..., .....777777....., .....777777....., .....777777.....
10040 DATA 2,14
10050 DATA ................, ................, ................, ........7.......
10060 DATA ................, ................, ................, ...7....8....7..
10070 DATA ................, ................, ................, ....8.......8...
10080 DATA ................, ................, ........7......., ................
10090 DATA ................, ................, ......7.8.7....., ................
10100 DATA ................, ................, .......8.8......, ................
10110 DATA ................, ................, .....78...87...., ..78.........87.
10120 DATA ......7777......, .......77......., .......8.8......, ................
10130 DATA ....77777777...., .......77......., ......7.8.7....., ................
10140 DATA ..777777777777.., ......7777......, ........7......., ................
10150 DATA ..777777777777.., ......7777......, ................, ....8.......8...
10160 DATA ...7777777777..., .....777777....., ................, ...7....8....7..
10170 DATA .....777777....., .....777777....., ................, ........7.......
10180 REM 16-19: points.
10190 DATA 4,10
10200 DATA ..333.333.333..., ..3.3.333.333..., ..333.333.333..., .3.333.333.333..
10210 DATA ....3.3.3.3.3..., ..3.3.3.3.3.3..., ..3.3.3.3.3.3..., .3.3...3.3.3.3..
10220 DATA ....3.3.3.3.3..., ..3.3.3.3.3.3..., ..3.3.3.3.3.3..., .3.3...3.3.3.3..
10230 DATA ..333.3.3.3.3..., ..333.3.3.3.3..., ..333.3.3.3.3..., .3.333.3.3.3.3..
10240 DATA ..3...3.3.3.3..., ....3.3.3.3.3..., ..3.3.3.3.3.3..., .3.3.3.3.3.3.3..
10250 DATA ..3...3.3.3.3..., ....3.3.3.3.3..., ..3.3.3.3.3.3..., .3.3.3.3.3.3.3..
10260 DATA ..333.333.333..., ....3.333.333..., ..333.333.333..., .3.333.333.333..
10270 REM 20-23: hats, for a player who prefers marks to colours alone.
10280 DATA 0,6
10290 DATA ................, ................, .......11......., ................
10300 DATA .1............1., ...11......11..., .......11......., ....99999999....
10310 DATA .1............1., ...1111..1111..., ......6666......, ....99999999....
10320 DATA .11..........11., ...1111661111..., ......1111......, ....99999999....
10330 DATA .111........111., ...1111661111..., .....666666....., ....22222222....
10340 DATA ..111......111.., ...111BBBB111..., ....11111111...., .99999999999999.
10350 DATA ...11......11..., ...BB......BB..., ....BBBBBBBB...., ...BBBBBBBBBB...
11000 REM ===== PROBES: these comments tell the debugger what to show (see docs/make/probes.md) =====
11010 REM @names ways: up, left, down, right
11020 REM @names states: house, leaving, scatter, chase, frightened, eaten
11030 REM @names bars: wall, reverse
11035 REM @names ghosts: nobody, blinky, pinky, inky, clyde
11040 REM @board
11050 REM @ columns: 20
11060 REM @ rows: 12
11070 REM @ tile: 16
11080 REM @ left: 0
11090 REM @ top: 8
11095 REM @ map: MAP$(0),MAP$(1),MAP$(2),MAP$(3),MAP$(4),MAP$(5),MAP$(6),MAP$(7),MAP$(8),MAP$(9),MAP$(10),MAP$(11)
11100 REM @value phase: PHASE$
11105 REM @value autoplay: 1 IF BOT
11110 REM @value score: SC
11115 REM @value highScore: HI
11120 REM @value lives: LV
11130 REM @value level: LN
11140 REM @value dotsLeft: PC
11145 REM @value caughtBy: CAUGHT AS ghosts IF PHASE$="dying"
11147 REM @value menu: MENU$ IF PHASE$="title" OR PHASE$="over"
11150 REM @actor pacman
11155 REM @ player: 1
11160 REM @ colour: 7
11170 REM @ pos: PX+8, PY+16
11180 REM @ tile: PT, PU
11190 REM @ dir: PD AS ways
11200 REM @actor blinky, pinky, inky, clyde
11205 REM @ label: CAST$(#+1)
11207 REM @ reason: CAST$(#+1)+" "+WHY$(#+1)
11210 REM @ pos: GX(#+1)+8, GY(#+1)+16
11220 REM @ tile: GT(#+1), GU(#+1)
11230 REM @ dir: GD(#+1) AS ways
11240 REM @ state: GS(#+1) AS states
11250 REM @ colour: HUE(#+1)
11260 REM @ speed: MID$(STR$(GV(#+1)),2)+" px a frame" IF GS(#+1)<>HOUSE
11270 REM @ target: TX(#+1), TY(#+1) IF AIMS(#+1) ELSE NULL
11280 REM @ decision: IF QC(#+1)>=0 ELSE NULL
11290 REM @ decision.count: QN(#+1)
11300 REM @ decision.tile: QX(#+1), QY(#+1)
11310 REM @ decision.heading: QH(#+1) AS ways
11320 REM @ decision.target: QT(#+1), QU(#+1) IF QA(#+1) ELSE NULL
11330 REM @ decision.exits.up: EXITS(#+1,0) IF EXITS(#+1,0)>=0
11340 REM @ decision.exits.left: EXITS(#+1,1) IF EXITS(#+1,1)>=0
11350 REM @ decision.exits.down: EXITS(#+1,2) IF EXITS(#+1,2)>=0
11360 REM @ decision.exits.right: EXITS(#+1,3) IF EXITS(#+1,3)>=0
11370 REM @ decision.barred.up: -1-EXITS(#+1,0) AS bars IF EXITS(#+1,0)<0
11380 REM @ decision.barred.left: -1-EXITS(#+1,1) AS bars IF EXITS(#+1,1)<0
11390 REM @ decision.barred.down: -1-EXITS(#+1,2) AS bars IF EXITS(#+1,2)<0
11400 REM @ decision.barred.right: -1-EXITS(#+1,3) AS bars IF EXITS(#+1,3)<0
11410 REM @ decision.chosen: QC(#+1) AS ways
11420 REM @actor blinky
11425 REM @ code: 4760
11430 REM @ rule: "Blinky goes straight for Pac-Man's tile."
11440 REM @actor pinky
11445 REM @ code: 4780
11450 REM @ rule: "Pinky aims four tiles ahead of Pac-Man."
11460 REM @ lines.ahead: PT, PU, TX(2), TY(2) IF GS(2)=CHASE
11470 REM @actor inky
11475 REM @ code: 4800
11480 REM @ rule: "Inky has no plan: each exit draws a lot, and the lowest wins."
11490 REM @actor clyde
11495 REM @ code: 4820
11500 REM @ rule: "Clyde hunts like Blinky, but heads for his corner within eight tiles of Pac-Man."
11510 REM @ circles.nerve: PT, PU, SHY IF GS(4)=CHASE
11520 REM @timer mode
11530 REM @ label: "Scatter and chase"
11540 REM @ state: MOOD AS states
11550 REM @ value: MT
11560 REM @ limit: LASTS(MOOD)
11570 REM @ active: FT=0
11580 REM @ note: "held during fright" IF FT>0
11590 REM @ phases: LASTS(ROAM), LASTS(CHASE)
11600 REM @ phase: MOOD-ROAM
11610 REM @ phaseNames: "scatter", "chase"
11620 REM @timer fright
11630 REM @ label: "Fright left"
11640 REM @ value: FT
11650 REM @ limit: FL
11660 REM @ active: FT>0
11670 REM @timer idle
11680 REM @ label: "Idle release"
11690 REM @ value: IDLE
11700 REM @ limit: IL
11710 REM @ active: WHO>0
11720 REM @ note: "frees the next ghost if no pellet is eaten" IF WHO>0
11730 REM @counter pinky, inky, clyde
11740 REM @ value: COUNT(#+2)
11750 REM @ limit: LIMIT(#+2)
11760 REM @ active: WHO=#+2
11770 REM @ note: "waits for the ghost before it" IF GS(#+2)=HOUSE AND WHO>0 AND WHO<#+2
