' Games for two. Each player has a score, lives and a board of their own, and a death ends a turn.
' In Versus the one who is waiting steers the first ghost. Haunting is that, against the bot.

ENUM ContestName
  ALONE, TAKING_TURNS, VERSUS, HAUNTING
END ENUM

' All that is put by for the player who is waiting.
TYPE Standing
  score, lives, livesWon, level
  mapRow$(ROWS - 1)
  dotCount(PINKY TO SIXTH)
  usesGlobalCount, fruitShownAt
END TYPE

DIM contest AS ContestName
DIM whoseTurn                          ' to be Pac-Man: 0 or 1
DIM rival AS Standing

FUNCTION IsForTwo
  RETURN contest = TAKING_TURNS OR contest = VERSUS
END FUNCTION

SUB SetContest(chosen)
  DIM nobody AS Standing
  contest = chosen
  whoseTurn = 0
  rival = nobody
  IF contest = VERSUS THEN CONTROLLERS 2 ELSE CONTROLLERS 1
END SUB

' The second player begins with what the first has now.
SUB SeatRival
  rival.lives = lives
  rival.level = level
  rival.mapRow$ = mapRow$
END SUB

SUB ChangeTurns
  DIM own AS Standing
  own.score = score: own.lives = lives: own.livesWon = livesWon: own.level = level
  own.mapRow$ = mapRow$: own.dotCount = dotCount
  own.usesGlobalCount = usesGlobalCount: own.fruitShownAt = fruitShownAt

  score = rival.score: lives = rival.lives: livesWon = rival.livesWon
  LoadBoard rival.level
  FOR y = maze.top TO maze.bottom
    FOR x = maze.left TO maze.right
      IF food(x, y) <> NO_FOOD AND MID$(rival.mapRow$(y), x + 1, 1) = "_" THEN RemoveFood x, y
    NEXT
  NEXT
  dotCount = rival.dotCount
  usesGlobalCount = rival.usesGlobalCount: fruitShownAt = rival.fruitShownAt

  rival = own
  whoseTurn = 1 - whoseTurn
  StartLife
  phaseFrames = -SECOND                ' time to hand over, while the sign says to whom
END SUB

FUNCTION ScoreOf(whose)
  IF whose = whoseTurn THEN RETURN score
  RETURN rival.score
END FUNCTION

' A ghost does best by keeping the bot's score low. A record only ever rises, so it is kept as
' what the bot failed to score.
SUB RecordHaunting
  OfferRecord "haunting", HIGHEST_SCORE - score
END SUB

FUNCTION BestHaunting$
  IF RecordOf("haunting") = 0 THEN RETURN "-"
  RETURN Digits$(HIGHEST_SCORE - RecordOf("haunting"))
END FUNCTION
