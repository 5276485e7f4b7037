package jolt_test

import (
	"fmt"

	"github.com/joltgen/joltgen/out/go/jolt"
)

func init() {
	register(topic{
		name:  "ragdolls",
		scene: ragdollScene,
		calls: []any{
			jolt.NewSkeleton, jolt.NewSkeletonMapper, jolt.DefaultRagdollPart, jolt.DefaultRagdollSettings,
			func() *jolt.SettleDetector {
				detector := jolt.DefaultSettleDetector()
				return &detector
			},
			(*jolt.World).CreateRagdoll,
		},
		cycle: func(world *jolt.World) {
			skeleton, settings := puppet()
			settings.StabilizeMasses = true
			ragdoll, mapper := must(world.CreateRagdoll(skeleton, settings)), puppetMapper()
			step(world, 1)
			var pose jolt.SkeletonPose
			check(mapper.Map(&pose, poseOf(ragdoll), puppetPose().Joints))
			check(mapper.MapReverse(&pose, pose))
			check(world.RemoveRagdoll(ragdoll))
			mapper.Close()
			settings.Parts[0].Shape.Close()
		},
	})
}

// The parts of a puppet, which stands along Y with its hips at the origin. Each joint's X runs along world Z.
const (
	puppetHips = iota
	puppetChest
	puppetThigh
	puppetShin
)

var puppetHeights = []float32{0, 0.4, -0.4, -0.8}

// skeletonOf names each joint by its number.
func skeletonOf(parents ...int) *jolt.Skeleton {
	var joints []jolt.SkeletonJoint
	for i, parent := range parents {
		joints = append(joints, jolt.SkeletonJoint{Name: fmt.Sprint(i), Parent: parent})
	}
	return must(jolt.NewSkeleton(joints))
}

// puppet has one joint of each kind, and parts that overlap their neighbours.
func puppet() (*jolt.Skeleton, jolt.RagdollSettings) {
	waist := jolt.SwingTwistAt(jolt.Vec3{Y: 0.2}, alongZ, alongY)
	waist.NormalHalfConeAngle, waist.PlaneHalfConeAngle, waist.TwistMinAngle, waist.TwistMaxAngle, waist.MaxFrictionTorque = 0.6, 0.6, -0.6, 0.6, 1
	hip := jolt.SixDOFAt(jolt.Vec3{Y: -0.2}, alongZ, alongX)
	for axis := range jolt.SixDOFRotationX {
		hip.Axes[axis].Mode, hip.Axes[axis+3] = jolt.AxisFixed, limitedAxis(-0.8, 0.8)
		hip.Axes[axis+3].MaxFriction = 1
	}
	knee := jolt.HingeAt(jolt.Vec3{Y: -0.6}, alongZ, alongX)
	knee.LimitsMin, knee.LimitsMax, knee.MaxFrictionTorque = 0, 1, 1

	var settings jolt.RagdollSettings
	shape := must(jolt.NewBox(jolt.Vec3{X: 0.15, Y: 0.25, Z: 0.15}, 0.05))
	for i, joint := range []jolt.ConstraintSettings{nil, waist, hip, knee} {
		body := dynamicAt(jolt.Vec3{Y: puppetHeights[i]})
		body.Mass, body.UserData = []float32{10, 20, 8, 2}[i], uint64(i)
		settings.Parts = append(settings.Parts, jolt.RagdollPart{Shape: shape, Body: body, Joint: joint})
	}
	return skeletonOf(jolt.NoParent, puppetHips, puppetHips, puppetThigh), settings
}

// standing is a pose of unturned joints at heights above the origin.
func standing(heights ...float32) jolt.SkeletonPose {
	var pose jolt.SkeletonPose
	for _, y := range heights {
		pose.Joints = append(pose.Joints, jolt.JointTransform{Translation: jolt.Vec3{Y: y}, Rotation: upright})
	}
	return pose
}

func puppetPose() jolt.SkeletonPose { return standing(puppetHeights...) }

// bentPuppet turns each part about Z.
func bentPuppet(angles ...float64) jolt.SkeletonPose {
	pose := puppetPose()
	for i, angle := range angles {
		pose.Joints[i].Rotation = turn(alongZ, angle)
	}
	return pose
}

func puppetMapper() *jolt.SkeletonMapper {
	side := jolt.MappedSkeleton{Skeleton: skeletonOf(jolt.NoParent, puppetHips, puppetHips, puppetThigh), NeutralPose: puppetPose()}
	return must(jolt.NewSkeletonMapper(side, side, jolt.TranslationLocks{All: true}))
}

func addPuppet(world *jolt.World, at jolt.Vec3, changes ...func(*jolt.BodySettings)) jolt.Ragdoll {
	skeleton, settings := puppet()
	defer settings.Parts[0].Shape.Close()
	for i := range settings.Parts {
		for _, change := range changes {
			change(&settings.Parts[i].Body)
		}
	}
	ragdoll, pose := must(world.CreateRagdoll(skeleton, settings)), puppetPose()
	pose.RootOffset = at
	check(ragdoll.SetPose(pose))
	return ragdoll
}

func poseOf(ragdoll jolt.Ragdoll) (pose jolt.SkeletonPose) {
	check(ragdoll.ReadPose(&pose))
	return pose
}

func ragdollScene(world *jolt.World) ([]any, func(int) any) {
	addGround(world)
	var heap []jolt.Ragdoll
	for i := range 6 {
		heap = append(heap, addPuppet(world, jolt.Vec3{X: 0.1 * float32(i), Y: 1.1 + 1.8*float32(i/2), Z: 0.35 * float32(i%2)}))
	}
	skeleton, settings := puppet()
	objects := []any{
		heap, skeleton, skeleton.Joints(), settings, settings.Parts, puppetMapper(), puppetPose(), puppetPose().Joints, must(heap[0].Joint(puppetShin)),
		jolt.MappedSkeleton{Skeleton: skeleton, NeutralPose: puppetPose()}, jolt.TranslationLocks{Joints: []int{puppetShin}},
	}
	return objects, func(step int) any {
		check(heap[1].DriveWithMotors(bentPuppet(0, 0.3, 0.5, 1)))
		if step == 80 {
			check(world.RemoveRagdoll(heap[0]))
		}
		return must(heap[2].AppendJointReadings(nil))
	}
}
