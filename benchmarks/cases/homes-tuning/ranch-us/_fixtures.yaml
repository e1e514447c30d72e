---
areas:
- name: Great Room
  id: great_room
  floor: Main House
- name: Kitchen
  id: kitchen
  floor: Main House
- name: Entry
  id: entry
  floor: Main House
- name: Arizona Room
  id: arizona_room
  floor: Main House
- name: Master Bedroom
  id: master_bedroom
  floor: Main House
- name: Wyatt's Room
  id: wyatts_room
  floor: Main House
- name: Casita
  id: casita
- name: Workshop
  id: workshop
- name: Ramada
  id: ramada
- name: Corral
  id: corral
- name: Front Yard
  id: front_yard
devices:
- name: Wagon Wheel Chandelier
  id: wagon_wheel_chandelier
  area: great_room
  info:
    manufacturer: Generic
    model: light
- name: Kiva Lamp
  id: kiva_lamp
  area: great_room
  info:
    manufacturer: Generic
    model: light
- name: Big Screen
  id: big_screen
  area: great_room
  info:
    manufacturer: Generic
    model: media_player
- name: Great Room Fan
  id: great_room_fan
  area: great_room
  info:
    manufacturer: Generic
    model: fan
- name: Central AC
  id: central_ac
  area: great_room
  info:
    manufacturer: Generic
    model: climate
- name: Tumbleweed
  id: tumbleweed
  area: great_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Island Pendants
  id: island_pendants
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Pantry Light
  id: pantry_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Coffee Maker
  id: coffee_maker
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Counter Speaker
  id: counter_speaker
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Foyer Lantern
  id: foyer_lantern
  area: entry
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: entry
  info:
    manufacturer: Generic
    model: lock
- name: West Sun Shade
  id: west_sun_shade
  area: arizona_room
  info:
    manufacturer: Generic
    model: cover
- name: South Sun Shade
  id: south_sun_shade
  area: arizona_room
  info:
    manufacturer: Generic
    model: cover
- name: Arizona Room Fan
  id: arizona_room_fan
  area: arizona_room
  info:
    manufacturer: Generic
    model: fan
- name: Neon Cactus
  id: neon_cactus
  area: arizona_room
  info:
    manufacturer: Generic
    model: light
- name: Nightstand Lamp
  id: nightstand_lamp
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Blackout Curtains
  id: blackout_curtains
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Master Fan
  id: master_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Rocket Lamp
  id: rocket_lamp
  area: wyatts_room
  info:
    manufacturer: Generic
    model: light
- name: Wyatt's Echo
  id: wyatts_echo
  area: wyatts_room
  info:
    manufacturer: Generic
    model: media_player
- name: Terrarium Heater
  id: terrarium_heater
  area: wyatts_room
  info:
    manufacturer: Generic
    model: switch
- name: Wyatt's Window
  id: wyatts_window
  area: wyatts_room
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Casita Ceiling Light
  id: casita_ceiling_light
  area: casita
  info:
    manufacturer: Generic
    model: light
- name: Casita Mini Split
  id: casita_mini_split
  area: casita
  info:
    manufacturer: Generic
    model: climate
- name: Casita Door
  id: casita_door
  area: casita
  info:
    manufacturer: Generic
    model: lock
- name: Casita Blinds
  id: casita_blinds
  area: casita
  info:
    manufacturer: Generic
    model: cover
- name: Workbench Light
  id: workbench_light
  area: workshop
  info:
    manufacturer: Generic
    model: light
- name: Air Compressor
  id: air_compressor
  area: workshop
  info:
    manufacturer: Generic
    model: switch
- name: RV Bay Door
  id: rv_bay_door
  area: workshop
  info:
    manufacturer: Generic
    model: cover
- name: Workshop Door
  id: workshop_door
  area: workshop
  info:
    manufacturer: Generic
    model: lock
- name: Workshop Temperature
  id: workshop_temperature
  area: workshop
  info:
    manufacturer: Generic
    model: sensor
- name: String Lights
  id: string_lights
  area: ramada
  info:
    manufacturer: Generic
    model: light
- name: Grill Light
  id: grill_light
  area: ramada
  info:
    manufacturer: Generic
    model: light
- name: Misters
  id: misters
  area: ramada
  info:
    manufacturer: Generic
    model: switch
- name: Ramada Speaker
  id: ramada_speaker
  area: ramada
  info:
    manufacturer: Generic
    model: media_player
- name: Corral Light
  id: corral_light
  area: corral
  info:
    manufacturer: Generic
    model: light
- name: Horse Trough Valve
  id: horse_trough_valve
  area: corral
  info:
    manufacturer: Generic
    model: valve
- name: Saguaro Spotlight
  id: saguaro_spotlight
  area: front_yard
  info:
    manufacturer: Generic
    model: light
- name: Citrus Drip Line
  id: citrus_drip_line
  area: front_yard
  info:
    manufacturer: Generic
    model: valve
- name: Costco List
  id: costco_list
  info:
    manufacturer: Generic
    model: todo
- name: Feed Store List
  id: feed_store_list
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Wagon Wheel Chandelier
  id: light.wagon_wheel_chandelier
  area: great_room
  device: wagon_wheel_chandelier
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Kiva Lamp
  id: light.kiva_lamp
  area: great_room
  device: kiva_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Big Screen
  id: media_player.big_screen
  area: great_room
  device: big_screen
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
- name: Great Room Fan
  id: fan.great_room_fan
  area: great_room
  device: great_room_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Central AC
  id: climate.central_ac
  area: great_room
  device: central_ac
  state: cool
  attributes:
    hvac_modes:
    - 'off'
    - cool
    - heat
    temperature: 26
    current_temperature: 27
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Tumbleweed
  id: vacuum.tumbleweed
  area: great_room
  device: tumbleweed
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Island Pendants
  id: light.island_pendants
  area: kitchen
  device: island_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Pantry Light
  id: light.pantry_light
  area: kitchen
  device: pantry_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Coffee Maker
  id: switch.coffee_maker
  area: kitchen
  device: coffee_maker
  state: 'off'
- name: Counter Speaker
  id: media_player.counter_speaker
  area: kitchen
  device: counter_speaker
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
- name: Foyer Lantern
  id: light.foyer_lantern
  area: entry
  device: foyer_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Door
  id: lock.front_door
  area: entry
  device: front_door
  state: locked
- name: West Sun Shade
  id: cover.west_sun_shade
  area: arizona_room
  device: west_sun_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: South Sun Shade
  id: cover.south_sun_shade
  area: arizona_room
  device: south_sun_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Arizona Room Fan
  id: fan.arizona_room_fan
  area: arizona_room
  device: arizona_room_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Neon Cactus
  id: light.neon_cactus
  area: arizona_room
  device: neon_cactus
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Nightstand Lamp
  id: light.nightstand_lamp
  area: master_bedroom
  device: nightstand_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Blackout Curtains
  id: cover.blackout_curtains
  area: master_bedroom
  device: blackout_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Master Fan
  id: fan.master_fan
  area: master_bedroom
  device: master_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Rocket Lamp
  id: light.rocket_lamp
  area: wyatts_room
  device: rocket_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Wyatt's Echo
  id: media_player.wyatts_echo
  area: wyatts_room
  device: wyatts_echo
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
- name: Terrarium Heater
  id: switch.terrarium_heater
  area: wyatts_room
  device: terrarium_heater
  state: 'off'
- name: Wyatt's Window
  id: binary_sensor.wyatts_window
  area: wyatts_room
  device: wyatts_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Casita Ceiling Light
  id: light.casita_ceiling_light
  area: casita
  device: casita_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Casita Mini Split
  id: climate.casita_mini_split
  area: casita
  device: casita_mini_split
  state: cool
  attributes:
    hvac_modes:
    - 'off'
    - cool
    - heat
    temperature: 26
    current_temperature: 27
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Casita Door
  id: lock.casita_door
  area: casita
  device: casita_door
  state: locked
- name: Casita Blinds
  id: cover.casita_blinds
  area: casita
  device: casita_blinds
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Workbench Light
  id: light.workbench_light
  area: workshop
  device: workbench_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Air Compressor
  id: switch.air_compressor
  area: workshop
  device: air_compressor
  state: 'off'
- name: RV Bay Door
  id: cover.rv_bay_door
  area: workshop
  device: rv_bay_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Workshop Door
  id: lock.workshop_door
  area: workshop
  device: workshop_door
  state: locked
- name: Workshop Temperature
  id: sensor.workshop_temperature
  area: workshop
  device: workshop_temperature
  state: '36'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: String Lights
  id: light.string_lights
  area: ramada
  device: string_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Grill Light
  id: light.grill_light
  area: ramada
  device: grill_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Misters
  id: switch.misters
  area: ramada
  device: misters
  state: 'off'
- name: Ramada Speaker
  id: media_player.ramada_speaker
  area: ramada
  device: ramada_speaker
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
- name: Corral Light
  id: light.corral_light
  area: corral
  device: corral_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Horse Trough Valve
  id: valve.horse_trough_valve
  area: corral
  device: horse_trough_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Saguaro Spotlight
  id: light.saguaro_spotlight
  area: front_yard
  device: saguaro_spotlight
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Citrus Drip Line
  id: valve.citrus_drip_line
  area: front_yard
  device: citrus_drip_line
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Costco List
  id: todo.costco_list
  device: costco_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Feed Store List
  id: todo.feed_store_list
  device: feed_store_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
