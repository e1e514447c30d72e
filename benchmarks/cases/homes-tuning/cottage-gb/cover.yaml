---
category: cover
tests:
- sentences:
  - The sun's beating down through the extension roof, get the blind up there closed
  setup:
    cover.roof_lantern_blind:
      state: open
      attributes:
        current_position: 100
    cover.bifold_blind:
      state: open
      attributes:
        current_position: 100
    cover.velux_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.roof_lantern_blind:
      state: closed
  ignore_changes:
    cover.roof_lantern_blind:
    - current_position
- sentences:
  - Nia wants to see the stars from her bed, uncover the skylight in the loft
  setup:
    cover.velux_blind:
      state: closed
      attributes:
        current_position: 0
    cover.roof_lantern_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.velux_blind:
      state: open
  ignore_changes:
    cover.velux_blind:
    - current_position
- sentences:
  - I need to back the quad into the cart shed and the shutter's still down
  setup:
    cover.cart_shed_roller_door:
      state: closed
    light.cart_shed_light:
      state: 'on'
  expect_changes:
    cover.cart_shed_roller_door:
      state: open
  ignore_changes:
    cover.cart_shed_roller_door:
    - current_position
- sentences:
  - Set the bifold blind to 70 percent open
  setup:
    cover.bifold_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.bifold_blind:
      state: open
      attributes:
        current_position: 70
