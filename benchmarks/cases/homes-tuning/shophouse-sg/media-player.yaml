---
category: media-player
tests:
- sentences:
  - Pause the hall TV
  setup:
    media_player.hall_tv:
      state: playing
    media_player.study_speaker:
      state: playing
  expect_changes:
    media_player.hall_tv:
      state: paused
- sentences:
  - Ugh, not this song again, next one please
  context_device: dry_kitchen_speaker
  setup:
    media_player.dry_kitchen_speaker:
      state: playing
      attributes:
        media_track: 4
    media_player.study_speaker:
      state: playing
      attributes:
        media_track: 4
  expect_changes:
    media_player.dry_kitchen_speaker:
      attributes:
        media_track: 5
- sentences:
  - I've got a call starting, so halve the volume of the music in the study
  setup:
    media_player.study_speaker:
      state: playing
      attributes:
        volume_level: 0.6
    media_player.dry_kitchen_speaker:
      state: playing
      attributes:
        volume_level: 0.6
  expect_changes:
    media_player.study_speaker:
      attributes:
        volume_level: 0.3
