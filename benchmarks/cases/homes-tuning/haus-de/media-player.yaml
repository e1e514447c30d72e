---
category: media-player
tests:
- sentences:
  - Hold the music a second, I'm on the phone
  context_device: office_speaker
  setup:
    media_player.office_speaker:
      state: playing
  expect_changes:
    media_player.office_speaker:
      state: paused
- sentences:
  - Go back one track on the bookshelf speakers
  setup:
    media_player.bookshelf_speakers:
      state: playing
      attributes:
        media_track: 3
    media_player.kuchenradio:
      state: playing
      attributes:
        media_track: 3
  expect_changes:
    media_player.bookshelf_speakers:
      attributes:
        media_track: 2
- sentences:
  - Kitchen radio at a quarter volume
  setup:
    media_player.kuchenradio:
      state: playing
      attributes:
        volume_level: 0.45
    media_player.office_speaker:
      state: playing
  expect_changes:
    media_player.kuchenradio:
      attributes:
        volume_level: 0.25
