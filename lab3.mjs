import {TowHitch} from './out/js/jolt-towing.js';
import {onTrack} from './tests/js/track.js';
for (const tow of [0,1]) onTrack({},t=>{const {car,world}=t; if(tow){t.trailer=new TowHitch(world,car);t.trailer.attach();} t.reach(15); const before=world.snapshot();
car.retune({mass:3200}); const after=world.snapshot();
const run=()=>{const r=[];for(let i=0;i<3;i++){r.push([world.stateHash(),car.pose.position.toArray(),car.body.GetAngularVelocity().GetX(),car.body.GetAngularVelocity().GetY(),t.trailer?.pose.position.y].join(' '));t.drive(1/60,{throttle:1})}return r};
console.log(run()); world.restore(before); world.restore(after); console.log(run());});
