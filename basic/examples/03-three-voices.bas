10 REM Three voices: a waltz for flute, harp and bass, drawn as it plays
20 REM An instrument is a wave, then attack, decay, sustain and release.
30 INSTRUMENT 1,16,3,6,12,8:REM Flute: a triangle that swells.
40 INSTRUMENT 2,32,0,8,2,6:REM Harp: a plucked sawtooth.
50 INSTRUMENT 3,64,0,9,6,7:REM Bass: a round pulse.
60 REM Letters are notes, and numbers their lengths: 4 is a quarter note.
70 REM I picks an instrument, V a volume, O an octave and L the usual length.
80 REM > and < go up and down an octave, and [ ]2 plays twice.
90 MUSIC 1,"T150 I1 V15 O5 L4 E G. A8 | G E C | D8 E8 F A | G2. |"
100 MUSIC 1,"A >C. <B8 | A F D | E8 G8 D <B | >C2 R |"
110 MUSIC 2,"I2 V6 O4 L8 [C E G >C< G E]2 | D F A >D< A F | D G B >D< B G |"
120 MUSIC 2,"C F A >C< A F | D F A >D< A F | C E G D F G | C E G >C4.< |"
130 MUSIC 3,"I3 V8 O3 L4 C2 <G | >C2 E | D2 <A | G2 B |"
140 MUSIC 3,"F2 A | >D2 <A | G2 G | >C <G C |"
150 MUSIC LOOP ON:MUSIC PLAY
160 MODE 2:COLOR 1,0,0:CLS:LOCATE 2,0:PRINT "The Paper Boat Waltz";
170 FOR V=1 TO 3:READ N$,C(V):COLOR C(V):LOCATE 48+V*8,0:PRINT N$;:NEXT V
180 DATA "flute",7,"harp",3,"bass",10
190 REM A pen sweeps across, rubbing out ahead of itself. MNOTE is a voice's note.
200 DO:FOR X=0 TO 319.5 STEP .5
210 GCOLOR 0:FILL X,12,X+6,199
220 GCOLOR 11:FOR N=36 TO 84 STEP 12:PLOT X,311-N*3.4:NEXT N
230 FOR V=1 TO 3:N=MNOTE(V)
240 IF N THEN Y=310-N*3.4:GCOLOR C(V):LINE X,Y,X,Y+2
250 NEXT V
260 VSYNC
270 NEXT X:LOOP
