---
category: light
tests:
- sentences:
  - Nobody's in the basement any more, so lose the lights down there
  setup:
    light.rec_room_pot_lights:
      state: 'on'
      attributes:
        brightness: 217
    light.neon_sign:
      state: 'on'
      attributes:
        brightness: 217
    light.utility_light:
      state: 'on'
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.vanity_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.rec_room_pot_lights:
      state: 'off'
    light.neon_sign:
      state: 'off'
    light.utility_light:
      state: 'off'
  ignore_changes:
    light.rec_room_pot_lights:
    - color_mode
    - brightness
    light.neon_sign:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    - rgb_color
    light.utility_light:
    - color_mode
    - brightness
- sentences:
  - It's pitch dark out on the deck, give me some light
  setup:
    light.deck_light:
      state: 'off'
  expect_changes:
    light.deck_light:
      state: 'on'
  ignore_changes:
    light.deck_light:
    - color_mode
    - brightness
- sentences:
  - Have the second sofa lamp at forty percent, please
  setup:
    light.sofa_lamp_1:
      state: 'on'
      attributes:
        brightness: 217
    light.sofa_lamp_2:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.sofa_lamp_2:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.sofa_lamp_2:
    - color_mode
- sentences:
  - Shut off every light in the house other than the veilleuse
  setup:
    light.veilleuse:
      state: 'on'
      attributes:
        brightness: 217
    light.emiles_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.sofa_lamp_1:
      state: 'on'
      attributes:
        brightness: 217
    light.deck_light:
      state: 'on'
    light.rec_room_pot_lights:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.emiles_ceiling_light:
      state: 'off'
    light.kitchen_ceiling_light:
      state: 'off'
    light.sofa_lamp_1:
      state: 'off'
    light.deck_light:
      state: 'off'
    light.rec_room_pot_lights:
      state: 'off'
  ignore_changes:
    light.emiles_ceiling_light:
    - color_mode
    - brightness
    light.kitchen_ceiling_light:
    - color_mode
    - brightness
    light.sofa_lamp_1:
    - color_mode
    - brightness
    light.deck_light:
    - color_mode
    - brightness
    light.rec_room_pot_lights:
    - color_mode
    - brightness
- sentences:
  - Switch the colour of the neon over to yellow
  setup:
    light.neon_sign:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 255
        - 255
        brightness: 217
    light.veilleuse:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 255
        - 255
        brightness: 217
  expect_changes:
    light.neon_sign:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 255
        - 0
  ignore_changes:
    light.neon_sign:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Could I get the lights on where I am
  context_device: kitchen_sonos
  setup:
    light.kitchen_ceiling_light:
      state: 'off'
    light.sink_light:
      state: 'off'
  expect_changes:
    light.kitchen_ceiling_light:
      state: 'on'
    light.sink_light:
      state: 'on'
  ignore_changes:
    light.kitchen_ceiling_light:
    - color_mode
    - brightness
    light.sink_light:
    - color_mode
    - brightness
- sentences:
  - Dim the bedside lamp to twenty percent
  context_device: bedroom_sonos
  setup:
    light.lampe_de_chevet:
      state: 'on'
      attributes:
        brightness: 217
    light.guest_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.lampe_de_chevet:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.lampe_de_chevet:
    - color_mode
- sentences:
  - The light above the kitchen sink should be as bright as it goes
  setup:
    light.sink_light:
      state: 'on'
      attributes:
        brightness: 76
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 76
  expect_changes:
    light.sink_light:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.sink_light:
    - color_mode
- sentences:
  - Guest lamp on and vanity light off, thanks
  setup:
    light.guest_lamp:
      state: 'off'
    light.vanity_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.guest_lamp:
      state: 'on'
    light.vanity_light:
      state: 'off'
  ignore_changes:
    light.guest_lamp:
    - color_mode
    - brightness
    light.vanity_light:
    - color_mode
    - brightness
