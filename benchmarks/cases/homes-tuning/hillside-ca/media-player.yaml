---
category: media-player
tests:
- sentences:
  - Pause this while I grab a snack
  context_device: projector
  setup:
    media_player.projector:
      state: playing
    media_player.kitchen_sonos:
      state: playing
  expect_changes:
    media_player.projector:
      state: paused
- sentences:
  - Jump ahead one track on the bedroom speaker
  setup:
    media_player.bedroom_sonos:
      state: playing
      attributes:
        media_track: 2
    media_player.kitchen_sonos:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.bedroom_sonos:
      attributes:
        media_track: 3
- sentences:
  - Half volume is plenty
  context_device: family_room_tv
  setup:
    media_player.family_room_tv:
      state: playing
      attributes:
        volume_level: 0.8
    media_player.kitchen_sonos:
      state: playing
      attributes:
        volume_level: 0.8
  expect_changes:
    media_player.family_room_tv:
      attributes:
        volume_level: 0.5
- sentences:
  - Carry on playing the Sonos in the kitchen
  setup:
    media_player.kitchen_sonos:
      state: paused
    media_player.bedroom_sonos:
      state: paused
  expect_changes:
    media_player.kitchen_sonos:
      state: playing
