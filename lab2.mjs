import {vehicleFromSheet} from './out/js/jolt-vehicle.js';
import {SHEETS} from './tests/js/sheets.js';
import {onTrack,terrain,G} from './tests/js/track.js';
const f=x=>x.toFixed(2);
for (const name of process.argv[2].split(',')) { const s=SHEETS[name], sp=+process.argv[3]; console.log(name);
 onTrack({...vehicleFromSheet(s),...JSON.parse(process.argv[4]??'{}')},t=>{t.reach(sp); for(let k=1;k<=12;k++){ t.drive(1.2,()=>({throttle:t.cruise(sp),steer:Math.min(1,k/10)})); const c=t.car,T=c.telemetry; if(k%2==0)console.log(k,'v',f(c.speed),'g',f(c.speed*c.body.GetAngularVelocity().GetY()/-G/s.tyreGrip),'steer',f(T.steerAngle),'gear',T.gear,T.wheels.map(w=>`${f(w.latSlip)}/${f(w.longSlip)}/${f(w.load/s.mass/G)}`).join(' '))}});
}
