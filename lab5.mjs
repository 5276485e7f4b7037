import {VEHICLE_PRESETS as P} from './out/js/jolt-vehicle.js';
import {onTrack} from './tests/js/track.js';
onTrack(P.roadster,t=>{let v=0,s='';for(let i=1;i<=48;i++){t.drive(.15,{throttle:1});const T=t.car.telemetry;s+=`${(i*.15).toFixed(2)} v${t.car.speed.toFixed(1)} a${((t.car.speed-v)/.15).toFixed(1)} g${T.gear} ${T.rpm|0} s${T.wheels[2].longSlip.toFixed(3)}\n`;v=t.car.speed}console.log(s)});
