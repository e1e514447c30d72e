---
category: mixed
tests:
- sentences:
  - We've seen enough rugby, telly off, and shut the curtains in here while you're at it
  context_device: parlour_television
  setup:
    media_player.parlour_television:
      state: playing
    cover.parlour_curtains:
      state: open
      attributes:
        current_position: 100
    cover.bedroom_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    media_player.parlour_television:
      state: 'off'
    cover.parlour_curtains:
      state: closed
  ignore_changes:
    media_player.parlour_television:
    - media_track
    - volume_level
    cover.parlour_curtains:
    - current_position
- sentences:
  - I've finished out in the cart shed, so light off and door down, but keep the heater going for the lambs
  setup:
    light.cart_shed_light:
      state: 'on'
    cover.cart_shed_roller_door:
      state: open
    climate.cart_shed_heater:
      state: heat
      attributes:
        temperature: 14
  expect_changes:
    light.cart_shed_light:
      state: 'off'
    cover.cart_shed_roller_door:
      state: closed
  ignore_changes:
    light.cart_shed_light:
    - color_mode
    - brightness
    cover.cart_shed_roller_door:
    - current_position
- sentences:
  - I'm off up in a minute, get the blanket warming and put the light on at the top of the stairs
  setup:
    switch.electric_blanket:
      state: 'off'
    light.landing_light:
      state: 'off'
  expect_changes:
    switch.electric_blanket:
      state: 'on'
    light.landing_light:
      state: 'on'
  ignore_changes:
    light.landing_light:
    - color_mode
    - brightness
- sentences:
  - Lock the front door and set the standard lamp to 60 percent
  setup:
    lock.front_door:
      state: unlocked
    lock.stable_door:
      state: unlocked
    light.standard_lamp:
      state: 'on'
      attributes:
        brightness: 255
  expect_changes:
    lock.front_door:
      state: locked
    light.standard_lamp:
      state: 'on'
      attributes:
        brightness: 153
  ignore_changes:
    light.standard_lamp:
    - color_mode
