# Imports run one way: lang, video, audio <- console <- debug <- cli.
nova_add_library(video)
nova_add_library(audio)
