# Imports run one way: lang, video, audio <- console <- debug <- cli.
