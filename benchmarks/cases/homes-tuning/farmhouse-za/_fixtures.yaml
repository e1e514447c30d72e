---
areas:
- name: Lounge
  id: lounge
  floor: Downstairs
- name: Dining Room
  id: dining_room
  floor: Downstairs
- name: Scullery
  id: scullery
  floor: Downstairs
- name: Main Bedroom
  id: main_bedroom
  floor: Upstairs
- name: Loft
  id: loft
  floor: Upstairs
- name: Cottage
  id: cottage
- name: Stoep
  id: stoep
- name: Garden
  id: garden
- name: Barn
  id: barn
devices:
- name: Lounge Ceiling Light
  id: lounge_ceiling_light
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Lounge Floor Lamp
  id: lounge_floor_lamp
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Lounge Curtains
  id: lounge_curtains
  area: lounge
  info:
    manufacturer: Generic
    model: cover
- name: Lounge TV
  id: lounge_tv
  area: lounge
  info:
    manufacturer: Generic
    model: media_player
- name: Lounge Thermostat
  id: lounge_thermostat
  area: lounge
  info:
    manufacturer: Generic
    model: climate
- name: Front Door
  id: front_door
  area: lounge
  info:
    manufacturer: Generic
    model: lock
- name: Dining Ceiling Light
  id: dining_ceiling_light
  area: dining_room
  info:
    manufacturer: Generic
    model: light
- name: Wine Rack Strip
  id: wine_rack_strip
  area: dining_room
  info:
    manufacturer: Generic
    model: light
- name: Dining Curtains
  id: dining_curtains
  area: dining_room
  info:
    manufacturer: Generic
    model: cover
- name: Dining Fan
  id: dining_fan
  area: dining_room
  info:
    manufacturer: Generic
    model: fan
- name: Stoffel
  id: stoffel
  area: dining_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Scullery Light
  id: scullery_light
  area: scullery
  info:
    manufacturer: Generic
    model: light
- name: Main Geyser
  id: main_geyser
  area: scullery
  info:
    manufacturer: Generic
    model: switch
- name: Scullery Extractor
  id: scullery_extractor
  area: scullery
  info:
    manufacturer: Generic
    model: fan
- name: Scullery Door
  id: scullery_door
  area: scullery
  info:
    manufacturer: Generic
    model: lock
- name: Left Bedside Lamp
  id: left_bedside_lamp
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Right Bedside Lamp
  id: right_bedside_lamp
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: East Blind
  id: east_blind
  area: main_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: West Blind
  id: west_blind
  area: main_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Bedroom Panel Heater
  id: bedroom_panel_heater
  area: main_bedroom
  info:
    manufacturer: Generic
    model: climate
- name: Electric Blanket
  id: electric_blanket
  area: main_bedroom
  info:
    manufacturer: Generic
    model: switch
- name: Loft Floor Lamp
  id: loft_floor_lamp
  area: loft
  info:
    manufacturer: Generic
    model: light
- name: Loft Fan
  id: loft_fan
  area: loft
  info:
    manufacturer: Generic
    model: fan
- name: Loft Speaker
  id: loft_speaker
  area: loft
  info:
    manufacturer: Generic
    model: media_player
- name: Cottage Light
  id: cottage_light
  area: cottage
  info:
    manufacturer: Generic
    model: light
- name: Cottage Geyser
  id: cottage_geyser
  area: cottage
  info:
    manufacturer: Generic
    model: switch
- name: Cottage Heater
  id: cottage_heater
  area: cottage
  info:
    manufacturer: Generic
    model: climate
- name: Cottage Door
  id: cottage_door
  area: cottage
  info:
    manufacturer: Generic
    model: lock
- name: Braai Light
  id: braai_light
  area: stoep
  info:
    manufacturer: Generic
    model: light
- name: Stoep Speaker
  id: stoep_speaker
  area: stoep
  info:
    manufacturer: Generic
    model: media_player
- name: Lawn Sprinklers
  id: lawn_sprinklers
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Orchard Drip Line
  id: orchard_drip_line
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Vegetable Drip Line
  id: vegetable_drip_line
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Barn Roller Door
  id: barn_roller_door
  area: barn
  info:
    manufacturer: Generic
    model: cover
- name: Groceries
  id: groceries
  info:
    manufacturer: Generic
    model: todo
- name: Farm Jobs
  id: farm_jobs
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Lounge Ceiling Light
  id: light.lounge_ceiling_light
  area: lounge
  device: lounge_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Lounge Floor Lamp
  id: light.lounge_floor_lamp
  area: lounge
  device: lounge_floor_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Lounge Curtains
  id: cover.lounge_curtains
  area: lounge
  device: lounge_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Lounge TV
  id: media_player.lounge_tv
  area: lounge
  device: lounge_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Lounge Thermostat
  id: climate.lounge_thermostat
  area: lounge
  device: lounge_thermostat
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Front Door
  id: lock.front_door
  area: lounge
  device: front_door
  state: locked
- name: Dining Ceiling Light
  id: light.dining_ceiling_light
  area: dining_room
  device: dining_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Wine Rack Strip
  id: light.wine_rack_strip
  area: dining_room
  device: wine_rack_strip
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Dining Curtains
  id: cover.dining_curtains
  area: dining_room
  device: dining_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Dining Fan
  id: fan.dining_fan
  area: dining_room
  device: dining_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Stoffel
  id: vacuum.stoffel
  area: dining_room
  device: stoffel
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Scullery Light
  id: light.scullery_light
  area: scullery
  device: scullery_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Main Geyser
  id: switch.main_geyser
  area: scullery
  device: main_geyser
  state: 'off'
- name: Scullery Extractor
  id: fan.scullery_extractor
  area: scullery
  device: scullery_extractor
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Scullery Door
  id: lock.scullery_door
  area: scullery
  device: scullery_door
  state: locked
- name: Left Bedside Lamp
  id: light.left_bedside_lamp
  area: main_bedroom
  device: left_bedside_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Right Bedside Lamp
  id: light.right_bedside_lamp
  area: main_bedroom
  device: right_bedside_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: East Blind
  id: cover.east_blind
  area: main_bedroom
  device: east_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: West Blind
  id: cover.west_blind
  area: main_bedroom
  device: west_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Bedroom Panel Heater
  id: climate.bedroom_panel_heater
  area: main_bedroom
  device: bedroom_panel_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Electric Blanket
  id: switch.electric_blanket
  area: main_bedroom
  device: electric_blanket
  state: 'off'
- name: Loft Floor Lamp
  id: light.loft_floor_lamp
  area: loft
  device: loft_floor_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Loft Fan
  id: fan.loft_fan
  area: loft
  device: loft_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Loft Speaker
  id: media_player.loft_speaker
  area: loft
  device: loft_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Cottage Light
  id: light.cottage_light
  area: cottage
  device: cottage_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Cottage Geyser
  id: switch.cottage_geyser
  area: cottage
  device: cottage_geyser
  state: 'off'
- name: Cottage Heater
  id: climate.cottage_heater
  area: cottage
  device: cottage_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Cottage Door
  id: lock.cottage_door
  area: cottage
  device: cottage_door
  state: locked
- name: Braai Light
  id: light.braai_light
  area: stoep
  device: braai_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Stoep Speaker
  id: media_player.stoep_speaker
  area: stoep
  device: stoep_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Lawn Sprinklers
  id: valve.lawn_sprinklers
  area: garden
  device: lawn_sprinklers
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Orchard Drip Line
  id: valve.orchard_drip_line
  area: garden
  device: orchard_drip_line
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Vegetable Drip Line
  id: valve.vegetable_drip_line
  area: garden
  device: vegetable_drip_line
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Barn Roller Door
  id: cover.barn_roller_door
  area: barn
  device: barn_roller_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Groceries
  id: todo.groceries
  device: groceries
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Farm Jobs
  id: todo.farm_jobs
  device: farm_jobs
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
