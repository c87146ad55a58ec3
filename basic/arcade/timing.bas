' Who moves when, in the arcade machine's order. A pattern depends on every line of this.
' wheels.bas says in which steps an actor moves, and oddities.bas has the machine's surprises.

DIM choosers(BLINKY TO SIXTH), chooserCount   ' the ghosts that have turned in this frame, in order

SUB ResetTiming
  ResetWheels
  ResetOddities
END SUB

' The frame of the last dot is played out, and the level ends in the next.
SUB PlayFrame
  IF dotsLeft = 0 THEN EnterPhase CLEARED: EXIT SUB
  DIM wasPaused = eatenPauseFrames > 0
  IF wasPaused THEN DEC eatenPauseFrames ELSE CountPlayFrame

  RunStep wasPaused                    ' so a pause ends in the middle of a frame
  IF phase = IN_PLAY THEN RunStep eatenPauseFrames > 0
  IF phase = IN_PLAY THEN
    RunIdleTimer
    IF eatenPauseFrames = 0 THEN RunHouse
    RunWaveTimer
    OfferFruit
    RunFruitTimer
  END IF
  MakeChoices
  ForgiveLastCatch
END SUB

' While a ghost's points show, only the eyes of ghosts eaten earlier move.
SUB RunStep(isPaused)
  IF isPaused THEN StepAllEyes eatenGhost ELSE PlayStep
  RunFreeClock
END SUB

SUB PlayStep
  StepAllEyes NOBODY
  TestCollisions
  IF IsInterrupted THEN EXIT SUB
  StepPacman
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).place = ROAMING THEN StepGhost ghosts(who)
  NEXT
  CountFrightDown
  TestDotCounters
END SUB

' Pac-Man meets one ghost at most. Two that swap tiles in one step pass through each other, and
' during fright a second test, by pixels, makes that rarer.
SUB TestCollisions
  FOR who = lastGhost TO BLINKY STEP -1
    IF ghosts(who).tile.x <> pacman.tile.x THEN CONTINUE FOR
    IF ghosts(who).tile.y <> pacman.tile.y THEN CONTINUE FOR
    IF NOT IsLeftInSeat(ghosts(who)) THEN Collide ghosts(who)
  NEXT
  IF frightSteps = 0 THEN EXIT SUB
  FOR who = lastGhost TO BLINKY STEP -1
    IF IsJustBelowLeft(ghosts(who)) THEN Collide ghosts(who)
  NEXT
END SUB

SUB Collide(ghost AS Pursuer)
  IF IsInterrupted THEN EXIT SUB
  Meet ghost
  IF eatenPauseFrames = 0 THEN EXIT SUB
  eatenPauseFrames = FramesOfPause
  IF ghost.place = ENTERING THEN StartLift ghost
END SUB

' After a dot, the idle timer stays at 0 until his next move.
SUB StepPacman
  IF IsSwallowing THEN EXIT SUB
  IF NOT IsPacmansMove THEN EXIT SUB
  hasJustEaten = FALSE
  MovePacman
END SUB

SUB StepGhost(ghost AS Pursuer)
  IF ghost.who = BLINKY THEN WakeElroy
  IF IsGhostsMove(ghost) THEN MoveGhost ghost
END SUB

SUB StepEyes(ghost AS Pursuer)
  IF NOT IsGhostsMove(ghost) THEN EXIT SUB
  IF ghost.place = RETURNING THEN
    MoveGhost ghost
    IF IsOnDoorstep(ghost) THEN ghost.place = ENTERING
  ELSE
    EnterHouse ghost
    IF NOT IsEyes(ghost) THEN TakeSeat ghost
  END IF
END SUB

' A ghost turns as it leaves a centre, and not as it arrives there.
SUB MoveGhost(ghost AS Pursuer)
  IF IsAtCentre(ghost.at) THEN
    TurnGhost ghost
    choosers(chooserCount) = ghost.who
    INC chooserCount
  END IF
  Advance ghost.at, ghost.tile, ghost.heading
  isIndoors(ghost.who) = FALSE
END SUB

' Choices wait for the end of the frame, and so see where everybody has got to by then.
SUB MakeChoices
  FOR i = 0 TO chooserCount - 1
    Decide ghosts(choosers(i))
  NEXT
  chooserCount = 0
END SUB

' All who are in the house move together, which comes to a pixel in every second frame.
SUB RunHouse
  FOR half = 1 TO STEPS_PER_FRAME
    IF IsHousesMove THEN MoveAllInHouse
  NEXT
END SUB

SUB MoveAllInHouse
  FOR who = BLINKY TO lastGhost
    IF IsInHouse(ghosts(who)) THEN MoveInHouse ghosts(who)
    IF isLifted(who) THEN Lift ghosts(who)
  NEXT
END SUB
